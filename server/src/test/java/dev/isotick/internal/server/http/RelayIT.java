package dev.isotick.internal.server.http;

import static dev.isotick.internal.server.http.RelayClient.ALL;
import static dev.isotick.internal.server.http.RelayClient.OTHERS;
import static dev.isotick.internal.server.http.RelayClient.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.transport.CloseReason;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RelayIT {
    private static final int LARGEST = 16 * 1024;

    private final TestNode server = new TestNode(new Dots());
    private final String room = server.openRoom("relay");
    private final RelayClient ada = enter("Ada");

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aMessageGoesToOneSeatTheOthersOrAllAndNamesItsSender() {
        RelayClient bo = enter("Bo", ada);
        RelayClient cy = enter("Cy", ada, bo);

        bo.send(bytes(2, 10)).send(bytes(7, 11)).send(bytes(OTHERS, 12)).send(bytes(ALL));

        cy.expect(bytes(1, 10));
        List.of(ada, cy).forEach(each -> each.expect(bytes(1, 12)));
        List.of(ada, bo, cy).forEach(each -> each.expect(bytes(1)));
    }

    @Test
    void messagesOfMixedSizesFromTwoSendersReachBothInOneOrder() {
        RelayClient bo = enter("Bo", ada);

        Stream.of(ada, bo).parallel().forEach(sender -> {
            for (int i = 0; i < 50; i++) {
                sender.send(numbered(ALL, i));
            }
        });

        int[] counts = new int[2];
        for (int i = 0; i < 100; i++) {
            byte[] message = (byte[]) ada.next();
            assertThat(message).isEqualTo(numbered(message[0], counts[message[0]]++));
            bo.expect(message);
        }
    }

    @Test
    void noticesSayWhoIsPresentAndNamesStayText() {
        RelayClient bo = present(server.book(room, "<b>\\'名\\n前"));

        bo.expect(
                "{'type':'welcome','seat':1,'seats':8,'players':[{'seat':0,'name':'Ada'},{'seat':1,'name':'<b>\\'名 前'}]}");
        ada.expect("{'type':'joined','seat':1,'name':'<b>\\'名 前'}");
        assertThat(server.namesIn(room)).containsExactly("Ada", "<b>\"名 前");

        bo.send(bytes(0, 9)).socket.sendClose(1000, "").join();
        ada.expect(bytes(1, 9));
        ada.expect("{'type':'left','seat':1,'reason':'left'}");
    }

    @Test
    void aTicketWorksOnceAndForTwentySeconds() {
        JsonNode used = server.book(room, "Bo");
        JsonNode late = server.book(room, "Cy");
        server.pass(20_000);
        assertThat(present(used).next()).asString().contains("welcome");

        present(used).expectClose(CloseReason.BAD_TICKET, "used");
        server.pass(1);
        present(late).expectClose(CloseReason.BAD_TICKET, "expired");
    }

    @Test
    void socketsWithNoTicketAreBoundedInNumberAndInTime() {
        JsonNode seat = server.book(room, "Bo");
        List<RelayClient> idle = new ArrayList<>();
        for (int i = 0; i < 65; i++) {
            idle.add(new RelayClient(server, seat).listen());
        }
        idle.remove(0).expectClose(CloseReason.BAD_TICKET, "too many");

        server.pass(10_001);
        idle.forEach(each -> each.expectClose(CloseReason.BAD_TICKET, "no ticket came"));
    }

    /** Field case H1. */
    @Test
    void aSocketThatClosesAtAnyStageOfJoiningLeavesNoSeatHeldAndNoLeaveWithoutAJoin() {
        RelayClient hasty = present(server.book(room, "Hasty"));
        ada.expect("{'type':'joined','seat':1,'name':'Hasty'}");
        hasty.socket.abort();
        ada.expect("{'type':'lost','seat':1}");

        server.book(room, "Never connects");
        new RelayClient(server, server.book(room, "Says nothing")).socket.abort();
        JsonNode seat = server.book(room, "Half a ticket");
        new RelayClient(server, seat)
                .socket
                .sendText(seat.get("ticket").asText(), false)
                .join()
                .abort();
        new RelayClient(server, server.book(room, "Skips the ticket"))
                .listen()
                .send(bytes(ALL, 1))
                .expectClose(CloseReason.BAD_TICKET, "first message");
        server.pass(30_001);

        ada.expect("{'type':'left','seat':1,'reason':'grace-over'}");
        assertThat(server.get("/api/rooms").ok().at("/0/players").asInt()).isEqualTo(1);
        enter("Bo");
        ada.expect("{'type':'joined','seat':1,'name':'Bo'}");
    }

    @Test
    void aMessageThatBreaksTheRulesCutsItsSenderAndReachesNobody() {
        assertRefused(enter("Bo", ada).say("hello"), "binary");
        assertRefused(enter("Bo", ada).send(bytes()), "first byte");
        assertRefused(enter("Bo", ada).send(bytes(8, 1)), "below 8");
        assertRefused(enter("Bo", ada).send(new byte[LARGEST + 1]), "over 16384");
        RelayClient piecemeal = enter("Bo", ada);
        piecemeal.socket.sendBinary(ByteBuffer.allocate(LARGEST), false).join();
        assertRefused(piecemeal.send(bytes(0)), "over 16384");
        new RelayClient(server, server.book(room, "Bo"))
                .listen()
                .say("x".repeat(LARGEST + 1))
                .expectClose(CloseReason.BAD_PACKET, "over 16384");
    }

    @Test
    void aSenderMaySaveUpFourSecondsOfMessagesAndOfBytes() {
        assertCutAfter(1000, 1, "250 messages a second");
        assertCutAfter(32, LARGEST, "131072 bytes a second");
    }

    /** Field case H4. The clock moves too little for silence to be the cause. */
    @Test
    void aReaderThatStallsIsCutAndTheOthersMissNothing() {
        JsonNode seat = server.book(room, "Deaf");
        new RelayClient(server, seat).say(seat.get("ticket").asText());
        ada.expect("{'type':'joined','seat':1,'name':'Deaf'}");
        List<RelayClient> senders = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            senders.add(enter("Sender", ada));
        }
        byte[] message = new byte[LARGEST];
        message[0] = 1;

        List<Object> notices = new ArrayList<>();
        for (int second = 0; second < 44 && notices.isEmpty(); second++) {
            for (int i = 0; i < senders.size(); i++) {
                for (int n = 0; n < 7; n++) {
                    senders.get(i).send(message);
                }
                senders.get(i).send(bytes(0, second));
                Object next = ada.next();
                if (next instanceof String) {
                    notices.add(next);
                    next = ada.next();
                }
                assertThat(next).isEqualTo(bytes(2 + i, second));
            }
            server.pass(1000);
        }

        assertThat(notices).containsExactly("{\"type\":\"lost\",\"seat\":1}");
        assertThat(server.inspect(room).ok().findValuesAsText("presence"))
                .hasSize(8)
                .containsOnlyOnce("lost");
    }

    /** Field case H6. */
    @Test
    void aQuietRoomIsPingedEveryFifteenSecondsAndADeadPeerIsNoticed() {
        JsonNode seat = server.book(room, "Dead");
        new RelayClient(server, seat).say(seat.get("ticket").asText());
        ada.expect("{'type':'joined','seat':1,'name':'Dead'}");

        for (int i = 1; i <= 44; i++) {
            int pings = i;
            server.pass(15_000);
            server.await(
                    "a ping and its answer",
                    () -> ada.pings.get() == pings
                            && server.inspect(room).ok().at("/seats/0/silentMs").asInt() == 0);
            if (i == 3) {
                assertThat(server.namesIn(room)).contains("Dead");
            } else if (i == 4) {
                ada.expect("{'type':'lost','seat':1}");
            } else if (i == 7) {
                ada.expect("{'type':'left','seat':1,'reason':'grace-over'}");
            }
        }

        ada.send(bytes(ALL, 1)).expect(bytes(0, 1));
    }

    /** Field case R3. */
    @Test
    void aPlayerWhoResumesGetsJustWhatTheyMissedAndLearnsWhatArrived() {
        JsonNode seat = server.book(room, "Bo");
        RelayClient bo = present(seat);
        assertThat(bo.next()).asString().contains("welcome");
        assertThat(ada.next()).asString().contains("joined");
        bo.send(bytes(0, 1));
        ada.expect(bytes(1, 1));
        ada.send(bytes(1, 2)).send(bytes(1, 3));
        bo.expect(bytes(0, 2));
        bo.socket.abort();
        ada.expect("{'type':'lost','seat':1}");
        ada.send(bytes(ALL, 4)).expect(bytes(0, 4));

        RelayClient again = resume(seat, " 1");

        again.expect("{'type':'resumed','seat':1,'received':1}");
        again.expect(bytes(0, 3));
        again.expect(bytes(0, 4));
        ada.expect("{'type':'back','seat':1}");
        again.send(bytes(0, 5));
        ada.expect(bytes(1, 5));
    }

    /** Field case R1, and a gap that is longer than what is kept. */
    @Test
    void theNewestSocketHasTheSeatAndIsWelcomedAfreshIfItCannotCarryOn() {
        JsonNode seat = server.book(room, "Bo");
        RelayClient before = present(seat);
        assertThat(before.next()).asString().contains("welcome");
        assertThat(ada.next()).asString().contains("joined");

        RelayClient reloaded = resume(seat, "");
        assertThat(reloaded.next()).asString().contains("welcome", "\"seat\":1,");
        before.expectClose(CloseReason.REPLACED, "newer");
        for (int i = 0; i < 17; i++) {
            ada.send(numbered(1, 0));
            reloaded.expect(numbered(0, 0));
        }

        assertThat(resume(seat, " 0").next()).asString().contains("welcome");
        ada.send(bytes(0, 1)).expect(bytes(0, 1));
    }

    /** Field case R2. */
    @Test
    void onlyTheRightTokenResumesAndOnlyWithinTheGrace() {
        JsonNode seat = server.book(room, "Bo");
        String token = seat.get("token").asText();
        RelayClient bo = present(seat);
        assertThat(ada.next()).asString().contains("joined");
        bo.socket.sendClose(1001, "").join();
        ada.expect("{'type':'lost','seat':1}");
        server.pass(30_000);

        askToResume("").isRefusal(401, "no-token", "seat");
        askToResume("1").isRefusal(403, "wrong-token", "seat");
        askToResume(token + "x").isRefusal(403, "wrong-token", "seat");
        askToResume("9" + token).isRefusal(404, "unknown-seat", "seat");
        askToResume(token).ok();
        server.pass(1);
        askToResume(token).isRefusal(410, "grace-over", "seat");
    }

    @Test
    void aServerThatStopsSaysWhy() {
        server.node.close();

        ada.expectClose(CloseReason.MOVING, "the server is stopping");
    }

    @Test
    void aKickedPlayerIsToldAndCannotResume() {
        JsonNode seat = server.book(room, "Bo");
        RelayClient bo = present(seat);
        bo.next();
        ada.next();
        String kick = "/admin/api/rooms/" + room + "/kick";

        server.post(kick, "{'seat':1,'reason':'unhöflich 😠'}", TestNode.ADMIN).ok();

        bo.expectClose(CloseReason.KICKED, "unhöflich 😠");
        ada.expect("{'type':'left','seat':1,'reason':'kicked'}");
        askToResume(seat.get("token").asText()).isRefusal(403, "kicked", "");
        server.post(kick, "{'seat':1}", TestNode.ADMIN).isRefusal(404, "unknown-seat", "seat 1");
    }

    private void assertCutAfter(int count, int length, String words) {
        RelayClient bo = enter("Bo", ada);
        server.pass(5000);
        for (int i = 0; i <= count; i++) {
            bo.send(new byte[length]);
        }
        for (int i = 0; i < count; i++) {
            assertThat((byte[]) ada.next()).hasSize(length);
        }
        assertRefused(bo, words);
    }

    private void assertRefused(RelayClient culprit, String words) {
        culprit.expectClose(CloseReason.BAD_PACKET, words);
        ada.expect("{'type':'left','seat':1,'reason':'bad-packet'}");
    }

    private TestNode.Reply askToResume(String token) {
        return server.post("/api/resume", "{'room':'" + room + "','token':'" + token + "'}");
    }

    private RelayClient resume(JsonNode seat, String count) {
        JsonNode again = askToResume(seat.get("token").asText()).ok();
        return new RelayClient(server, again).listen().say(again.get("ticket").asText() + count);
    }

    private RelayClient present(JsonNode seat) {
        return new RelayClient(server, seat).listen().say(seat.get("ticket").asText());
    }

    private RelayClient enter(String name, RelayClient... witnesses) {
        RelayClient client = present(server.book(room, name));
        assertThat(client.next()).asString().contains("welcome");
        for (RelayClient witness : witnesses) {
            assertThat(witness.next()).asString().contains("joined", name);
        }
        return client;
    }

    private static byte[] numbered(int first, int number) {
        byte[] message = new byte[number % 2 == 0 ? LARGEST : 2];
        Arrays.fill(message, (byte) number);
        message[0] = (byte) first;
        return message;
    }
}
