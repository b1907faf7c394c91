<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 1, Distinctio 1</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pm-l1d1">
<p>Primo de memoria agendum videtur. De qua Honoratus in primo libro ait: <quote source="#pa-l1-p1">Memoria est quasi horreum animae, in quo praeterita sine pondere servantur et absentia sine loco manent.</quote> His auctoritatibus aperte ostenditur eam corpoream non esse.</p>
<p>Addit etiam idem: <quote source="#pa-l1-p1">nemo quaerit quod penitus oblitus est, nec invenit quod nunquam amisit.</quote> Quod diligenter notandum est.</p>
</div></body></text>
</TEI>
