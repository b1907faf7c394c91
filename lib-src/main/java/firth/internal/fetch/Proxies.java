package firth.internal.fetch;

import firth.core.FirthException;
import java.io.IOException;
import java.net.Authenticator;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.net.PasswordAuthentication;
import java.net.Proxy;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The variables https_proxy, http_proxy, all_proxy and no_proxy, in either case. Java itself ignores them. */
public record Proxies(Map<String, String> variables) {
    /** A proxy. Its user is empty if it needs no password. */
    public record Server(String host, int port, String user, String password) {
        @Override
        public String toString() {
            return host + ":" + port;
        }
    }

    public static Proxies ofEnvironment() {
        return new Proxies(System.getenv());
    }

    /** The proxy for addresses of this scheme, http or https. */
    public Optional<Server> server(String scheme) {
        return variable(scheme + "_proxy").or(() -> variable("all_proxy")).flatMap(Proxies::parse);
    }

    /** The hosts that are reached directly, each with all its subdomains. A star stands for every host. */
    public List<String> exceptions() {
        return Stream.of(("localhost,127.0.0.1," + variable("no_proxy").orElse("")).split("[,\\s]+"))
                .map(host -> host.toLowerCase(Locale.ROOT).replaceAll("^\\*?\\.|:\\d+$", ""))
                .filter(host -> !host.isEmpty())
                .toList();
    }

    Optional<Server> serverFor(URI address) {
        String host = "." + String.valueOf(address.getHost()).toLowerCase(Locale.ROOT);
        boolean direct = exceptions().stream().anyMatch(name -> name.equals("*") || host.endsWith("." + name));
        return direct ? Optional.empty() : server(address.getScheme());
    }

    /** A connection that has not been used yet. */
    public HttpURLConnection open(URI address) throws IOException {
        Server server = serverFor(address).orElse(null);
        if (server == null) {
            return (HttpURLConnection) address.toURL().openConnection();
        }
        // Without this, Java withholds the proxy's password when the address is https.
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
        Proxy proxy = new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(server.host(), server.port()));
        HttpURLConnection connection = (HttpURLConnection) address.toURL().openConnection(proxy);
        connection.setAuthenticator(new Authenticator() {
            @Override
            @SuppressWarnings("NullAway") // null is how an Authenticator declines
            protected PasswordAuthentication getPasswordAuthentication() {
                return getRequestorType() == RequestorType.PROXY
                                && !server.user().isEmpty()
                        ? new PasswordAuthentication(
                                server.user(), server.password().toCharArray())
                        : null;
            }
        });
        return connection;
    }

    private Optional<String> variable(String name) {
        return Stream.of(name, name.toUpperCase(Locale.ROOT))
                .map(spelling -> variables.getOrDefault(spelling, "").strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /** A SOCKS proxy is passed over. The message leaves the value out, as it may hold a password. */
    private static Optional<Server> parse(String value) {
        if (value.startsWith("socks")) {
            return Optional.empty();
        }
        try {
            URI proxy = new URI(value.contains("://") ? value : "http://" + value).parseServerAuthority();
            List<String> account =
                    List.of(Objects.requireNonNullElse(proxy.getUserInfo(), "").split(":", 2));
            return Optional.of(new Server(
                    proxy.getHost(),
                    proxy.getPort() < 0 ? 80 : proxy.getPort(),
                    account.getFirst(),
                    account.size() < 2 ? "" : account.getLast()));
        } catch (URISyntaxException _) {
            throw new FirthException("HTTPS_PROXY, HTTP_PROXY or ALL_PROXY is not an address such as http://host:3128"
                    + " or http://user:password@host:3128.");
        }
    }
}
