package dev.isotick.internal.recording;

/** Where a room's recording goes. The room calls it on its own thread, so no method may wait for anything. */
public interface RecordingSink {
    /** Keeps nothing. */
    RecordingSink NONE = new RecordingSink() {
        @Override
        public void append(Chunk chunk) {}

        @Override
        public void keepGuests(byte[] guests) {}

        @Override
        public int storedTick() {
            return Integer.MAX_VALUE;
        }
    };

    /** Takes the next chunk. The first is a keyframe, unless the room was taken up from a recording. */
    void append(Chunk chunk);

    /** Takes who has a place, to keep beside the recording. It must be stored no later than the chunks that follow. */
    void keepGuests(byte[] guests);

    /** Returns the newest tick that would outlive a crash; or any later one, while nothing can be stored. */
    int storedTick();
}
