package firth.internal.formats;

/** Orders names as people do: "q2" before "q10". */
final class NaturalOrder {
    private NaturalOrder() {}

    static int compare(String a, String b) {
        int at = 0;
        while (at < a.length() && at < b.length() && a.charAt(at) == b.charAt(at)) {
            at++;
        }
        boolean inNumber = (digits(a, at) > 0 && digits(b, at) > 0) || (at > 0 && digits(a, at - 1) > 0);
        int longer = inNumber ? digits(a, at) - digits(b, at) : 0;
        return longer != 0 ? longer : a.compareTo(b);
    }

    private static int digits(String name, int from) {
        int end = from;
        while (end < name.length() && name.charAt(end) >= '0' && name.charAt(end) <= '9') {
            end++;
        }
        return end - from;
    }
}
