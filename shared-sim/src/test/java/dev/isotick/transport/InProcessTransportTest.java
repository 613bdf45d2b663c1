package dev.isotick.transport;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class InProcessTransportTest {
    private final InProcessTransport near = new InProcessTransport();
    private final Transport far = near.otherEnd();

    @Test
    void packetsAreCopiedAndArriveInOrderBeforeTheClose() {
        byte[] buffer = {1, 2, 3};
        near.send(buffer, 2, 0);
        buffer[0] = 9;
        near.send(buffer, 1, 0);
        near.close(CloseReason.LEFT.because("bye"));
        far.close(CloseReason.LOST.because("too late"));
        assertThat(near.send(buffer, 1, 0)).isFalse();
        assertThat(far.receive(0)).containsExactly(1, 2);
        assertThat(far.closure()).isNull();
        assertThat(far.receive(0)).containsExactly(9);
        assertThat(far.closure()).isEqualTo(CloseReason.LEFT.because("bye"));
    }

    @Test
    void itsQueueIsBoundedAndEverythingIsCounted() {
        for (int i = 0; i < 1030; i++) {
            assertThat(near.send(new byte[8], 3, 0)).isEqualTo(i < 1024);
        }
        far.receive(0);
        far.receive(0);
        assertThat(new double[] {
                    near.packetsSent(),
                    near.packetsRefused(),
                    near.bytesSent(),
                    far.packetsReceived(),
                    far.bytesReceived()
                })
                .containsExactly(1024, 6, 3072, 2, 6);
    }
}
