<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>Liber 2, Distinctio 2</title><author>Model-written</author></titleStmt></fileDesc></teiHeader>
<text xml:lang="la"><body><div xml:id="pm-l2d2">
<p>Solet etiam quaeri cur peccator difficile resurgat. Causam reddit auctor dicens: <quote source="#pa-l2-p3">Consuetudo primo filum est, deinde funis, postremo ferrum.</quote> Talis homo, ut aiunt, similis est nautae qui vela pandit et ancoram non solvit. Quidam tamen aliter sentiunt.</p>
</div></body></text>
</TEI>
