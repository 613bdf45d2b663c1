package dev.isotick.internal.control;

/** Finds a room in what people really type, paste and forward. */
public final class RoomLinks {
    private RoomLinks() {}

    /**
     * Returns the id or code in a text, in lower case and with nothing else: the text may be a whole link, in capitals,
     * or end with its sentence's full stop.
     */
    public static String roomIn(String typed) {
        StringBuilder lower = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            char each = typed.charAt(i);
            lower.append(each >= 'A' && each <= 'Z' ? (char) (each + 'a' - 'A') : each);
        }
        String text = lower.toString();
        int named = Math.max(text.lastIndexOf("room="), text.lastIndexOf("code="));
        boolean isLink = named >= 0 || text.indexOf('/') >= 0;
        String found = "";
        boolean inWord = false;
        for (int i = named < 0 ? 0 : named + "room=".length(); i < text.length(); i++) {
            char each = text.charAt(i);
            if ((each >= 'a' && each <= 'z') || (each >= '0' && each <= '9')) {
                // A link that names no room, as --invite-url can make, ends with it.
                found = (inWord || !isLink ? found : "") + each;
                inWord = true;
            } else if (each != '-') {
                if (named >= 0) {
                    break;
                }
                inWord = false;
            }
        }
        return found;
    }
}
