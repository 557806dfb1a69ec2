package dev.ballast.comparison.report;

/** Makes text safe to stand in a page. */
final class Markup {
    private Markup() {}

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    /** Returns an element that holds text. */
    static String element(String tag, String styleClass, String text) {
        return "<" + tag + (styleClass.isEmpty() ? "" : " class=\"" + styleClass + "\"") + ">" + escape(text) + "</"
                + tag + ">";
    }
}
