package firth.internal.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Takes the reading text of an element: all text but what the editor added or rejected. docs/formats.md gives the rules.
 * Each method starts on an opening tag and ends on its closing tag.
 */
final class TeiWalk {
    private enum Role {
        /** Left out, perhaps in the middle of a word. */
        DROPPED,
        /** Left out, between words. */
        ASIDE,
        BLOCK,
        /** Holds whole words, even where the file has no space around it. */
        WORDS,
        /** Starts a word, but an ending may follow it. */
        NAME,
        BREAK,
        ALTERNATIVES,
        INLINE
    }

    private static final Map<String, Role> ROLES = new HashMap<>();

    static {
        assign(Role.DROPPED, "del surplus am fw metamark rdg rdgGrp wit witDetail index certainty precision respons");
        assign(Role.ASIDE, "head note noteGrp bibl biblStruct biblFull figure desc gap space binaryObject");
        assign(Role.ASIDE, "listBibl listWit listApp listPerson listPlace listOrg interp interpGrp span spanGrp fs");
        assign(Role.BLOCK, "p ab l lg sp u list item table row div div1 div2 div3 div4 div5 div6 div7 entry");
        assign(Role.BLOCK, "text front body back floatingText opener closer salute signed dateline byline trailer");
        assign(Role.BLOCK, "epigraph argument postscript addrLine castItem titlePart docAuthor docImprint docDate");
        assign(Role.WORDS, "w s cl phr stage speaker label cell quote q said cit role roleDesc");
        assign(Role.WORDS, "form orth def sense");
        assign(Role.NAME, "name persName placeName orgName forename surname roleName addName nameLink genName");
        assign(Role.NAME, "settlement region country pubPlace publisher date");
        assign(Role.BREAK, "lb pb cb gb milestone");
        assign(Role.ALTERNATIVES, "choice app");
    }

    /** What a header's author may hold beside the name. */
    private static final Set<String> NOT_A_NAME = Set.of("idno", "affiliation", "email", "birth", "death", "floruit");

    /** The source's form, and the editor's form that replaces it. */
    private static final Map<String, String> EDITED = Map.of("abbr", "expan", "sic", "corr", "orig", "reg");

    /** Any depth but 1 and 2, which are those of an item and its articles. */
    private static final int ELSEWHERE = 3;

    private final XMLStreamReader xml;
    private final TeiText text = new TeiText();
    private final List<Tei.Division> divisions = new ArrayList<>();
    private final List<String> headings = new ArrayList<>();
    private final List<Tei.Quote> quotes = new ArrayList<>();
    private boolean inHeader;
    private boolean inWord;

    TeiWalk(XMLStreamReader xml) {
        this.xml = xml;
    }

    private static void assign(Role role, String names) {
        List.of(names.split(" ", -1)).forEach(name -> ROLES.put(name, role));
    }

    String text() throws XMLStreamException {
        children(0);
        return text.since(0).strip();
    }

    /** A title or an author's name. */
    String name() throws XMLStreamException {
        inHeader = true;
        return text().replace('\n', ' ');
    }

    List<Tei.Division> divisions() {
        return divisions;
    }

    /** The quotations from the given one on, with their starts counted from {@code start}. */
    List<Tei.Quote> quotesSince(int first, int start) {
        return quotes.subList(first, quotes.size()).stream()
                .map(quote -> new Tei.Quote(quote.source(), quote.start() - start, quote.text()))
                .toList();
    }

    /** {@code depth} counts the enclosing divs. */
    private void children(int depth) throws XMLStreamException {
        boolean inAbbreviation = xml.getLocalName().equals("abbr");
        int start = text.length();
        String last = ""; // the element just before, if no words have come since
        int lastStart = 0;
        for (int event; (event = xml.next()) != XMLStreamConstants.END_ELEMENT; ) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                String name = xml.getLocalName();
                if (inAbbreviation && name.equals("expan")) {
                    onlyExpansion(start, depth);
                    return;
                }
                int at = text.length();
                element(name, depth);
                last = !last.isEmpty() && keepEdited(last, lastStart, name, at) ? "" : name;
                lastStart = at;
            } else if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                last = xml.isWhiteSpace() ? last : "";
            } else {
                Xml.requireKnownEntity(xml);
            }
        }
    }

    private void element(String name, int depth) throws XMLStreamException {
        switch (inHeader && NOT_A_NAME.contains(name) ? Role.ASIDE : ROLES.getOrDefault(name, Role.INLINE)) {
            case DROPPED -> Xml.skip(xml);
            case ASIDE -> aside(name, depth);
            case BLOCK -> block(name, depth);
            case WORDS -> words(name, depth);
            case NAME -> {
                text.partWords();
                children(depth);
            }
            case BREAK -> lineBreak(name);
            case ALTERNATIVES -> alternatives(depth);
            case INLINE -> children(depth);
        }
    }

    private void aside(String name, int depth) throws XMLStreamException {
        if (name.equals("head") && depth == 2) {
            headings.add(new TeiWalk(xml).name());
        } else {
            Xml.skip(xml);
        }
        text.partWords();
    }

    private void block(String name, int depth) throws XMLStreamException {
        text.newLine();
        if (name.equals("div") && depth == 1) {
            String id = Xml.attribute(xml, "id");
            int start = text.length();
            int firstQuote = quotes.size();
            headings.clear();
            children(2);
            divisions.add(new Tei.Division(
                    id, List.copyOf(headings), text.since(start).strip(), quotesSince(firstQuote, start)));
        } else {
            children(
                    switch (name) {
                        case "div" -> depth + 1;
                        case "front", "back", "floatingText" -> ELSEWHERE;
                        default -> depth;
                    });
        }
        text.newLine();
    }

    private void words(String name, int depth) throws XMLStreamException {
        if (inWord) { // the parts of a compound
            children(depth);
            return;
        }
        String join = Xml.attribute(xml, "join");
        String part = name.equals("w") ? Xml.attribute(xml, "part") : "";
        edge(join.equals("left") || join.equals("both"), false);
        inWord = name.equals("w");
        String source = name.equals("quote") ? Xml.attribute(xml, "source") : "";
        int start = text.length();
        children(depth);
        if (!source.isEmpty()) {
            quotes.add(new Tei.Quote(source, start, text.since(start).strip()));
        }
        inWord = false;
        edge(join.equals("right") || join.equals("both"), part.equals("I") || part.equals("M"));
    }

    private void edge(boolean joined, boolean wordGoesOn) {
        if (wordGoesOn) {
            text.breakInWord();
        } else if (joined) {
            text.join();
        } else {
            text.partWords();
        }
    }

    private void lineBreak(String name) throws XMLStreamException {
        if (inWord || Xml.attribute(xml, "break").equals("no")) {
            text.breakInWord();
        } else if (name.equals("milestone")) {
            text.partWords();
        } else {
            text.space();
        }
        Xml.skip(xml);
    }

    /** An app that points to its place stands outside the text, which has the words already. */
    private void alternatives(int depth) throws XMLStreamException {
        if (Xml.attribute(xml, "from").isEmpty()) {
            best(text.length(), Xml.attribute(xml, "loc").isEmpty() ? 0 : 1, depth);
        } else {
            Xml.skip(xml);
        }
    }

    /** Keeps the lemma or the edited form (rank 2), or else the first reading (rank 1). Returns the rank kept. */
    private int best(int start, int rankToBeat, int depth) throws XMLStreamException {
        int kept = rankToBeat;
        while (Xml.nextChild(xml)) {
            String name = xml.getLocalName();
            Role role = ROLES.getOrDefault(name, Role.INLINE);
            boolean isReading =
                    name.equals("rdg") || (role != Role.DROPPED && role != Role.ASIDE && role != Role.BREAK);
            int rank = name.equals("lem") || EDITED.containsValue(name) ? 2 : isReading ? 1 : 0;
            if (name.equals("rdgGrp")) {
                kept = best(start, kept, depth);
            } else if (rank > kept) {
                kept = rank;
                text.cut(start);
                element(name.equals("rdg") ? "lem" : name, depth);
            } else {
                Xml.skip(xml);
            }
        }
        return kept;
    }

    private void onlyExpansion(int start, int depth) throws XMLStreamException {
        text.cut(start);
        children(depth);
        while (Xml.nextChild(xml)) {
            Xml.skip(xml);
        }
    }

    /**
     * Of an abbr beside its expan, or the like, keeps the edited form. With a space between them they may be two words,
     * so then they must start alike.
     */
    private boolean keepEdited(String first, int firstStart, String second, int secondStart) {
        boolean editedLast = second.equals(EDITED.get(first));
        if (!editedLast && !first.equals(EDITED.get(second))) {
            return false;
        }
        String both = text.since(firstStart);
        int split = Math.clamp(secondStart - firstStart, 0, both.length());
        String before = both.substring(0, split);
        String after = both.substring(split);
        if (before.endsWith(" ") && !before.strip().regionMatches(true, 0, after.strip(), 0, 1)) {
            return false;
        }
        String edited = editedLast ? (before.startsWith(" ") ? " " : "") + after : before.stripTrailing();
        text.cut(firstStart);
        text.append(edited.toCharArray(), 0, edited.length());
        return true;
    }
}
