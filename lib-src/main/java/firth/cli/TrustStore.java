package firth.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.Security;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes a Java trust store with the JDK's certificates and the system's. Conda's JDK knows only its own, so behind a
 * campus proxy every download would fail. The launcher runs this file as source, before anything is built.
 */
public final class TrustStore {
    private TrustStore() {}

    public static void main(String[] arguments) throws IOException, GeneralSecurityException {
        Set<Certificate> trusted = new LinkedHashSet<>();
        for (String name : List.of(
                System.getProperty("java.home") + "/lib/security/cacerts",
                "/etc/ssl/certs/java/cacerts",
                "/etc/pki/java/cacerts")) {
            if (Files.isReadable(Path.of(name))) {
                add(KeyStore.getInstance(new File(name), (char[]) null), trusted);
            }
        }
        // macOS and Windows keep theirs in no file, and only their JDKs have these types.
        for (String type : List.of("KeychainStore", "KeychainStore-ROOT", "Windows-ROOT")) {
            if (Security.getProviders("KeyStore." + type) != null) {
                addSystems(type, trusted);
            }
        }
        for (String name : List.of(
                System.getenv().getOrDefault("SSL_CERT_FILE", ""),
                System.getenv().getOrDefault("REQUESTS_CA_BUNDLE", ""),
                "/etc/ssl/certs/ca-certificates.crt",
                "/etc/pki/tls/certs/ca-bundle.crt",
                "/etc/ssl/cert.pem")) {
            if (Files.isRegularFile(Path.of(name))) {
                try (InputStream in = Files.newInputStream(Path.of(name))) {
                    trusted.addAll(CertificateFactory.getInstance("X.509").generateCertificates(in));
                } catch (CertificateException e) {
                    System.err.println("Passing over " + name + ", which Java cannot read: " + e.getMessage());
                }
            }
        }
        write(trusted, Path.of(arguments[0]));
    }

    /** Rewrites this program's store before its first download, so that a certificate added since the build counts. */
    static void refresh() {
        Path file = Path.of(System.getProperty("firth.trusted", ""));
        try {
            if (file.isAbsolute()) {
                main(new String[] {file.toString()});
            }
        } catch (IOException | GeneralSecurityException e) {
            System.err.println("firth: " + file + " stays as it is: " + e);
        }
    }

    private static void addSystems(String type, Set<Certificate> trusted) {
        try {
            KeyStore store = KeyStore.getInstance(type);
            store.load(null, null);
            add(store, trusted);
        } catch (IOException | GeneralSecurityException e) {
            System.err.println("Passing over the system's " + type + ", which Java cannot read: " + e.getMessage());
        }
    }

    private static void add(KeyStore store, Set<Certificate> trusted) throws GeneralSecurityException {
        for (String alias : Collections.list(store.aliases())) {
            if (store.isCertificateEntry(alias)) {
                trusted.add(store.getCertificate(alias));
            }
        }
    }

    private static void write(Set<Certificate> trusted, Path file) throws IOException, GeneralSecurityException {
        KeyStore all = KeyStore.getInstance("JKS"); // unlike PKCS12, it can be read without its password
        all.load(null, null);
        for (Certificate certificate : trusted) {
            all.setCertificateEntry("certificate-" + all.size(), certificate);
        }
        // A running kernel may be reading the file.
        Path partial = Path.of(file + "." + ProcessHandle.current().pid());
        try (OutputStream out = Files.newOutputStream(partial)) {
            all.store(out, "public".toCharArray());
        }
        Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
