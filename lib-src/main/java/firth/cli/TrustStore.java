package firth.cli;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;

/**
 * Writes a Java trust store with the JDK's certificates and the system's. Conda's JDK knows only its own, so behind a
 * campus proxy every download would fail. The launcher runs this file as source, before anything is built.
 */
public final class TrustStore {
    private TrustStore() {}

    public static void main(String[] arguments) throws IOException, GeneralSecurityException {
        List<Certificate> trusted = new ArrayList<>();
        for (String name : List.of(
                System.getProperty("java.home") + "/lib/security/cacerts",
                "/etc/ssl/certs/java/cacerts",
                "/etc/pki/java/cacerts")) {
            if (Files.isReadable(Path.of(name))) {
                KeyStore store = KeyStore.getInstance(new File(name), (char[]) null);
                for (String alias : Collections.list(store.aliases())) {
                    trusted.add(store.getCertificate(alias));
                }
            }
        }
        for (String name : List.of(
                System.getenv().getOrDefault("SSL_CERT_FILE", ""),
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
        KeyStore all = KeyStore.getInstance("JKS"); // unlike PKCS12, it can be read without its password
        all.load(null, null);
        for (Certificate certificate : new LinkedHashSet<>(trusted)) {
            all.setCertificateEntry("certificate-" + all.size(), certificate);
        }
        try (OutputStream out = Files.newOutputStream(Path.of(arguments[0]))) {
            all.store(out, "public".toCharArray());
        }
    }
}
