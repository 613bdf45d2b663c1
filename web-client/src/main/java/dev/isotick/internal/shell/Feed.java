package dev.isotick.internal.shell;

import dev.isotick.connect.ConnectorListener;
import dev.isotick.game.Chat;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.play.MutedPlayers;
import dev.isotick.session.Client;
import dev.isotick.session.Delivery;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.session.To;
import dev.isotick.transport.Closure;
import dev.isotick.view.PlayerView;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The corner of the page that tells who came and went, and holds the chat. Whatever people type is shown as text. */
final class Feed implements ConnectorListener {
    private static final int MAX_LINES = 50;

    private final HTMLElement feed = Browser.element("feed");
    private final HTMLElement lines = Browser.element("feed-lines");
    private final HTMLInputElement box = Browser.input("chat-box");
    private final @Nullable Chat chat;
    private final MutedPlayers muted;
    private @Nullable Session session;

    /** Computers fill seats all the time, which is no news. This is whether each seat was last a computer's. */
    private final BitSet computers = new BitSet();

    private final ChatOutbox outbox = new ChatOutbox();

    Feed(@Nullable Chat chat, MutedPlayers muted) {
        this.muted = muted;
        this.chat = chat;
        Browser.onClick("chat", this::open);

        Browser.on(box, "keydown", event -> {
            if ("Escape".equals(event.getCode()) && !event.isComposing()) {
                Browser.blur(box);
            }
        });
        Browser.on(box, "blur", event -> feed.setClassName(""));
        Browser.onSubmit("chat-form", this::send);
        // The chat closes when its box loses the keyboard, which would take a button from under the finger.
        Browser.on(lines, "mousedown", event -> event.preventDefault());
    }

    void listenForKeys() {
        Browser.on(Window.current(), "keydown", event -> {
            if ("Enter".equals(event.getCode()) && Browser.isFreeKey(event) && !Browser.isOnControl(event)) {
                event.preventDefault();
                open();
            }
        });
    }

    @Override
    public void began(Session next) {
        session = next;
        Chat talk = chat;
        Browser.element("chat").setHidden(talk == null || !(next instanceof Client));
        if (talk != null) {
            next.messages().on(talk.message(), delivery -> show(delivery, talk.text(delivery.data())));
        }
    }

    @Override
    public void notice(String words) {
        say(words);
    }

    @Override
    public void renamed(int seat, String before, String name) {
        muted.renamed(before, name);
        tell(seat, before, Translation.say("{0} is now {1}.").replace("{1}", Browser.isolated(name)));
    }

    @Override
    public void closed(Closure why) {
        for (String line = outbox.giveUp(); line != null; line = outbox.giveUp()) {
            notSent(line, "you are not in the match");
        }
    }

    @Override
    public void playing() {
        for (Player player : Objects.requireNonNull(session).world().players()) {
            computers.set(player.seat(), player.computer());
        }
    }

    @Override
    public void joined(int seat, String name) {
        computers.set(seat, Objects.requireNonNull(session).world().player(seat).computer());
        tell(seat, name, Translation.say("{0} joined."));
    }

    @Override
    public void left(int seat, String name) {
        tell(seat, name, Translation.say("{0} left."));
    }

    @Override
    public void presenceChanged(int seat, String name, Presence presence) {
        tell(
                seat,
                name,
                Translation.say(
                        presence == Presence.HERE
                                ? "{0} is back."
                                : presence == Presence.AWAY ? "{0} is away." : "{0} lost their connection."));
    }

    @Override
    public void resumed(boolean fromSnapshot) {
        say(fromSnapshot ? "You are back, and the match has moved on." : "You are back.");
    }

    @Override
    public void refused(String name, String reason) {
        if (chat != null && name.equals(chat.message().name())) {
            notSent(Objects.requireNonNullElse(outbox.giveUp(), ""), reason);
        }
    }

    private void say(String english) {
        print(Translation.say(english));
    }

    private void print(String words) {
        Browser.append(newLine(), "i", "", words);
    }

    /** Puts a line back in the box; or if another is there, shows it. */
    private void notSent(String line, String reason) {
        boolean fits = box.getValue().isEmpty();
        print(Translation.say("Not sent: {0}.", Translation.say(reason)) + (fits ? "" : " " + Browser.isolated(line)));
        box.setValue(fits ? line : box.getValue());
    }

    private void tell(int seat, String name, String news) {
        if (!computers.get(seat)) {
            print(news.replace("{0}", Browser.isolated(name)));
        }
    }

    private void open() {
        if (!Browser.element("chat").isHidden()) {
            feed.setClassName("open");
            box.focus();
            // The game may have left the chat out.
            feed.setClassName(Browser.box(box).number("width") == 0 ? "" : "open");
        }
    }

    private void send() {
        String text = box.getValue().trim();
        if (!text.isEmpty()
                && (chat == null || session == null || !session.messages().send(To.ALL, chat.line(text)))) {
            print(Translation.say("Not sent: {0}.", Translation.say("you are not in the match")));
            return;
        }
        if (!text.isEmpty()) {
            outbox.sent(text);
            if (Objects.requireNonNull(session).state() != Session.State.PLAYING) {
                say("It will be sent once you are back.");
            }
        }
        box.setValue("");
        Browser.blur(box);
    }

    private void show(Delivery delivery, String text) {
        boolean own = !delivery.fromHost()
                && delivery.seat() == Objects.requireNonNull(session).seat();
        boolean canMute = !delivery.fromHost() && (!own || delivery.seat() < 0);
        if (own) {
            outbox.cameBack(text);
        }
        if (canMute && muted.has(delivery.name())) {
            return;
        }
        HTMLElement line = newLine();
        HTMLElement name =
                Browser.append(line, "bdi", "name", delivery.fromHost() ? Translation.say("Server") : delivery.name());
        PlayerView player = SessionAccess.stage(Objects.requireNonNull(session)).player(delivery.seat());
        if (player != null) {
            name.getStyle().setCssText("color:" + player.color());
        } else if (!delivery.fromHost()) {
            Browser.append(line, "i", "", " " + Translation.say("(watching)"));
        }
        Browser.append(line, "span", "", " ");
        Browser.append(line, "bdi", "words", text);
        if (canMute) {
            addMuteButton(line, delivery.name());
        }
    }

    private void addMuteButton(HTMLElement line, String name) {
        HTMLElement button = Browser.append(line, "button", "mute", "");
        button.setAttribute("data-label", Translation.say("Mute"));
        button.setAttribute("aria-label", Translation.say("Mute") + " " + name);
        Browser.on(button, "click", event -> {
            boolean mutes = !muted.has(name);
            muted.set(name, mutes);
            button.setAttribute("aria-pressed", mutes ? "true" : "false");
            print((mutes ? Translation.say("{0} is muted.") : Translation.say("{0} is no longer muted."))
                    .replace("{0}", Browser.isolated(name)));
        });
    }

    private HTMLElement newLine() {
        if (lines.getChildNodes().getLength() == MAX_LINES) {
            lines.removeChild(lines.getFirstChild());
        }
        return Browser.append(lines, "li", "", "");
    }
}
