package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.isotick.game.Chat;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.control.Resume;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MessageTest extends MatchFixture {
    private final List<String> heard = new ArrayList<>();
    private final Journal journal = new Journal();

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aMessageReachesJustThoseItIsForWithItsTrueSender(Sync sync) {
        open(sync);
        Messages a = listening(
                "a", match.join("a", new Conditions().rtt(50)).client().messages());
        listening("b", match.join("b", new Conditions().rtt(50)).client().messages());
        Messages s = listening(
                "s", match.watch("s", new Conditions(), journal).client().messages());
        Messages h = listening("host", host.messages());

        assertThat(sent(a, To.HOST)).containsExactly("host<a0");
        assertThat(sent(a, To.seat(1))).containsExactly("b<a0");
        assertThat(sent(a, To.OTHERS)).containsExactly("b<a0", "host<a0", "s<a0");
        assertThat(sent(a, To.ALL)).containsExactly("a<a0", "b<a0", "host<a0", "s<a0");
        assertThat(sent(s, To.seat(0))).containsExactly("a<s-1");
        assertThat(sent(h, To.OTHERS)).containsExactly("a<-1", "b<-1", "s<-1");
        assertThat(sent(s, To.seat(5))).isEmpty();
        assertThat(journal.refusals).containsExactly("note: nobody is in that seat");
        assertThat(h.send(To.seat(5), game.note.create())).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void onABadLinkReliableOnesComeOnceInOrderAndUnreliableOnesAtMostOnce(Sync sync) {
        open(sync);
        String link = "rtt:200,jitter:40,loss:20,dup:25,reorder:10";
        Messages sender = match.join("a", Conditions.parse(link)).client().messages();
        Messages receiver = match.join("b", Conditions.parse(link)).client().messages();
        List<Integer> reliable = new ArrayList<>();
        List<Integer> unreliable = new ArrayList<>();
        receiver.on(game.note, delivery -> reliable.add(delivery.data().get(game.number)));
        receiver.on(game.ping, delivery -> unreliable.add(delivery.data().get(game.number)));
        for (int i = 0; i < 300; i++) {
            sender.send(To.OTHERS, game.note.create().set(game.number, i));
            sender.send(To.OTHERS, game.ping.create().set(game.number, i));
            match.run(0.03);
        }
        match.run(10);
        assertThat(reliable).isEqualTo(IntStream.range(0, 300).boxed().toList());
        assertThat(unreliable).doesNotHaveDuplicates().hasSizeBetween(140, 240);
    }

    @Test
    void aHandlerCanBeRemovedEvenByAnother() {
        open(Sync.ROLLBACK);
        Messages messages = settled(20).client().messages();
        Messages.Subscription[] second = new Messages.Subscription[1];
        Messages.Subscription first = messages.on(game.note, delivery -> {
            heard.add("first");
            second[0].remove();
        });
        second[0] = messages.on(game.note, delivery -> heard.add("second"));
        assertThat(sent(messages, To.ALL)).containsExactly("first");
        first.remove();
        assertThat(sent(messages, To.ALL)).isEmpty();
    }

    @Test
    void theHostCanRefuseAMessageAndItsSenderHearsWhy() {
        open(Sync.ROLLBACK);
        Messages messages = listening("a", settled(20, journal).client().messages());
        host.checkMessages(
                delivery -> delivery.is(game.note) && delivery.to().equals(To.ALL) ? "not to everyone" : null);
        assertThat(sent(messages, To.ALL)).isEmpty();
        assertThat(sent(messages, To.seat(0))).hasSize(1);
        assertThat(journal.refusals).containsExactly("note: not to everyone");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aCallGetsOneReplyOrOneFailure(Sync sync) {
        open(sync);
        Messages a = settled(50).client().messages();
        Messages b = settled(50).client().messages();
        Messages s = match.watch("s", new Conditions(), journal).client().messages();
        for (Messages callee : List.of(host.messages(), b)) {
            callee.on(game.note, call -> {
                call.reply(game.note.create().set(game.number, 2 * call.data().get(game.number)));
                call.reply(game.note.create().set(game.number, -1));
            });
        }
        call(a, To.HOST, 1);
        call(a, To.seat(1), 2);
        call(s, To.seat(1), 3);
        call(host.messages(), To.seat(1), 4);
        call(a, To.seat(7), 5);
        call(b, To.seat(0), 6);
        match.run(11);
        assertThat(heard)
                .containsExactlyInAnyOrder(
                        "1: 2", "2: 4", "3: 6", "4: 8", "5: nobody is in that seat", "6: no reply came in 10 s");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aCallToTheSecondPlayerOfAConnectionGetsThatPlayersReply(Sync sync) {
        open(sync);
        Messages caller = settled(50).client().messages();
        Messages couch = match.join(Arrival.of("Ada").players(2), new Conditions(), journal)
                .client()
                .messages();
        couch.on(game.note, call -> call.reply(game.note.create()));

        for (Messages from : List.of(caller, host.messages(), couch)) {
            from.call(
                    To.seat(2), game.note.create(), reply -> heard.add(reply.name() + "@" + reply.seat()), heard::add);
        }
        match.run(11);

        assertThat(heard).containsExactly("Ada 2@2", "Ada 2@2", "Ada 2@2");
    }

    @Test
    void offlineTooACallToTheSecondPlayerGetsTheirReply() {
        Offline offline = new Offline(game, game.settings(), Arrival.of("Ada").players(2), 1, journal);
        offline.poll(0);
        offline.messages().on(game.note, call -> call.reply(game.note.create()));

        offline.messages()
                .call(
                        To.seat(1),
                        game.note.create(),
                        reply -> heard.add(reply.name() + "@" + reply.seat()),
                        heard::add);
        offline.poll(20);
        offline.poll(40);

        assertThat(heard).containsExactly("Ada 2@1");
    }

    @Test
    void aReplyCannotBeSignedWithAnothersSeat() {
        open(Sync.ROLLBACK);
        settled(20);
        RawClient raw = new RawClient(match, game);
        call(host.messages(), To.seat(0), 1);

        raw.connection.messages.send(
                new MessageFrame(GameAccess.kind(game.note), MessageFrame.CALLER, 0, "p", 1, 0, game.note.create())
                        .write());
        raw.connection.flush();
        match.run(11);

        assertThat(heard).containsExactly("1: no reply came in 10 s");
    }

    @Test
    void aMessageMustPassEveryCheck() {
        open(Sync.ROLLBACK);
        Messages messages = listening("a", settled(20, journal).client().messages());
        host.checkMessages(delivery -> delivery.to().equals(To.ALL) ? "not to everyone" : null);
        host.checkMessages(delivery -> delivery.to().equals(To.HOST) ? "not to the host" : null);

        assertThat(sent(messages, To.ALL)).isEmpty();
        assertThat(sent(messages, To.HOST)).isEmpty();
        assertThat(sent(messages, To.seat(0))).hasSize(1);
        assertThat(journal.refusals).containsExactly("note: not to everyone", "note: not to the host");
    }

    @Test
    void chatIsTextInAnyScriptAndAFloodOfItIsRefused() {
        open(Sync.ROLLBACK);
        Chat chat = game.chat();
        Messages messages = settled(20, journal).client().messages();
        messages.on(chat.message(), delivery -> heard.add(chat.text(delivery.data())));
        for (int i = 0; i < 20; i++) {
            messages.send(To.ALL, chat.line("<i>مرحبا 你好 🙂</i>"));
        }
        match.run(1);
        assertThat(heard).hasSize(5).containsOnly("<i>مرحبا 你好 🙂</i>");
        assertThat(journal.refusals).hasSize(15).containsOnly("chat: too many messages, too fast");
    }

    @Test
    void twoNamesWithOneIdFailAtStartUp() {
        assertThatThrownBy(() -> new Game("crowded") {
                    {
                        for (int i = 0; i < 2000; i++) {
                            message("m" + i);
                        }
                    }
                })
                .hasMessageContaining("hash to the same id");
    }

    @Property(tries = 300)
    void aMessageOfAnyBytesIsReadOrMalformed(
            @ForAll @Size(max = 24) byte[] bytes, @ForAll @IntRange(max = 12) int kept) {
        byte[] valid = new MessageFrame(GameAccess.kind(game.note), 3, 1, "Ada", 7, 2, game.note.create()).write();
        BitWriter spliced = new BitWriter()
                .bytes(valid, 1, Math.min(kept, valid.length - 1))
                .bytes(bytes, 0, bytes.length);
        assertThat(catchThrowable(() -> MessageFrame.read(BitReader.of(spliced.toBytes()), game.rulebook())))
                .matches(e -> e == null || e instanceof Malformed);
        assertThat(catchThrowable(() -> Resume.read(BitReader.of(bytes))))
                .matches(e -> e == null || e instanceof Malformed);
    }

    private Messages listening(String who, Messages messages) {
        messages.on(game.note, delivery -> heard.add(who + "<" + delivery.name() + delivery.seat()));
        return messages;
    }

    private List<String> sent(Messages from, To to) {
        heard.clear();
        assertThat(from.send(to, game.note.create())).isTrue();
        match.run(0.5);
        return heard.stream().sorted().toList();
    }

    private void call(Messages from, To to, int number) {
        assertThat(from.call(
                        to,
                        game.note.create().set(game.number, number),
                        reply -> heard.add(number + ": " + reply.data().get(game.number)),
                        why -> heard.add(number + ": " + why)))
                .isTrue();
    }
}
