package firth.dense;

import firth.internal.index.Excerpts;
import java.util.function.Function;

/** What a Space of documents needs to search: a way to give a text a vector, and the texts to show passages of. */
record TextSearch(Function<String, float[]> embed, Excerpts excerpts) {}
