<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 1, Quaestio 1</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pk-l1q1">
<p>Circa primum sic proceditur. Honoratus dicit quod <quote source="#pa-l1-p1">mcmoria est horrcum animae, ubi practerita sine pondcre servantur et absentia sinc loco manent</quote>; ergo videtur quod species non occupent spatium. Respondeo: hoc concedendum est simpliciter.</p>
</div></body></text>
</TEI>
