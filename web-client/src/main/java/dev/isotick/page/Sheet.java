package dev.isotick.page;

import dev.isotick.internal.files.Download;

/** An image cut into frames of one size, numbered from 0 along each row in turn. Get one from {@link Page#sheet}. */
public final class Sheet {
    private final String name;
    private final Download file;
    private final Image whole;
    private final int frameWidthPx;
    private final int frameHeightPx;

    Sheet(String name, Download file, int frameWidthPx, int frameHeightPx) {
        if (frameWidthPx < 1 || frameHeightPx < 1) {
            throw new IllegalArgumentException(
                    "the frames of '" + name + "' cannot be " + frameWidthPx + " by " + frameHeightPx + " pixels");
        }
        this.name = name;
        this.file = file;
        this.frameWidthPx = frameWidthPx;
        this.frameHeightPx = frameHeightPx;
        whole = new Image(file::content, 0, 0, 0, 0, 0);
    }

    /** Returns a frame, once the page has started. */
    public Image frame(int index) {
        int columns = whole.widthPx() / frameWidthPx;
        int count = columns * (whole.heightPx() / frameHeightPx);
        if (index < 0 || index >= count) {
            throw new IllegalArgumentException("'" + name + "' has " + count + " frames, so no frame " + index);
        }
        return new Image(
                file::content,
                index % columns * frameWidthPx,
                index / columns * frameHeightPx,
                frameWidthPx,
                frameHeightPx,
                0);
    }
}
