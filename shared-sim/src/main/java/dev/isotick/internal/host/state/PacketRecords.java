package dev.isotick.internal.host.state;

import dev.isotick.internal.sync.state.Sample;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The records of one packet, until their mirrors have heard that it arrived. */
final class PacketRecords {
    int sequence;
    int tick;

    private Mirror[] mirrors = new Mirror[16];
    private @Nullable Sample[] samples = new Sample[mirrors.length];
    private int[] serials = new int[mirrors.length];
    private int size;

    int size() {
        return size;
    }

    /** Notes a record that has been written. With no sample, it is a removal. */
    void add(Mirror mirror, @Nullable Sample sample) {
        if (size == mirrors.length) {
            mirrors = Arrays.copyOf(mirrors, 2 * size);
            samples = Arrays.copyOf(samples, 2 * size);
            serials = Arrays.copyOf(serials, 2 * size);
        }
        mirrors[size] = mirror;
        samples[size] = sample;
        serials[size++] = mirror.send(sample);
    }

    void acked() {
        for (int i = 0; i < size; i++) {
            mirrors[i].takeAck(serials[i], samples[i]);
        }
    }

    void lost() {
        for (int i = 0; i < size; i++) {
            mirrors[i].takeLoss(serials[i]);
        }
    }

    /** Makes it ready for another packet. */
    PacketRecords cleared() {
        Arrays.fill(samples, 0, size, null);
        size = 0;
        return this;
    }
}
