<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 1</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pa-l1">
<p>Memoria est quasi horreum animae, in quo praeterita sine pondere servantur et absentia sine loco manent. Nemo enim quaerit quod omnino oblitus est, nec invenit quod numquam amisit.</p>
<p>Sicut lucerna accensa alteri lumen dat nec suum minuit, ita doctor scientiam discipulo tradit et totam sibi retinet. Verba quidem sonant et transeunt, sententia vero in corde audientis radices agit.</p>
<p>Miror saepe quomodo tam parvum pectus montes et maria capiat, cum ipsa foris remaneant.</p>
</div></body></text>
</TEI>
