package firth.cli;

import firth.core.FirthException;
import firth.internal.fetch.Proxies;
import java.util.List;
import java.util.stream.Collectors;

/** Prints Maven's settings for the proxy variables, which it ignores. The launcher runs this file as source. */
public final class MavenSettings {
    private MavenSettings() {}

    public static void main(String[] arguments) {
        try {
            System.out.println(of(Proxies.ofEnvironment()));
        } catch (FirthException e) {
            System.err.println("firth: " + e.getMessage());
            System.exit(1);
        }
    }

    static String of(Proxies proxies) {
        String exceptions =
                proxies.exceptions().stream().map(host -> host + "|*." + host).collect(Collectors.joining("|"));
        StringBuilder xml = new StringBuilder("<settings><proxies>");
        for (String scheme : List.of("https", "http")) {
            proxies.server(scheme)
                    .ifPresent(proxy -> xml.append("<proxy>")
                            .append(element("id", scheme) + element("protocol", scheme))
                            .append(element("host", proxy.host()) + element("port", String.valueOf(proxy.port())))
                            .append(element("username", proxy.user()) + element("password", proxy.password()))
                            .append(element("nonProxyHosts", exceptions))
                            .append("</proxy>"));
        }
        return xml + "</proxies></settings>";
    }

    private static String element(String name, String text) {
        String escaped = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        return text.isEmpty() ? "" : "<" + name + ">" + escaped + "</" + name + ">";
    }
}
