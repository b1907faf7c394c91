<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt>
<title>Quaestio 1</title>
<author>Model-written</author>
</titleStmt>
</fileDesc>
</teiHeader>
<text xml:lang="la">
<body>
<div xml:id="pc-l3d2q1">
<head>Quaestio 1</head>
<div xml:id="pc-l3d2q1-a1">
<head>Articulus 1</head>
<head type="question-title">Utrum virtutes insint nobis a natura</head>
<p>Videtur quod virtus sit a natura, quia quidam ab infantia sunt mites.</p>
<p>Sed contra, Valerianus ait: semita fit multis passibus.</p>
<p>Respondeo dicendum quod semina quidem naturalia sunt, sed habitus perfectus generatur ex actibus. Ratio enim frequenter movens appetitum imprimit ei formam suam, et haec impressio, quam consuetudo firmat, est virtus moralis. Signum autem quod habitus ex actibus jam generatur est quod homo delectabiliter facit quae consuetudo docuit.</p>
</div>
<div xml:id="pc-l3d2q1-a2">
<head>Articulus 2</head>
<head type="question-title">Utrum gratia requiratur ad merendum</head>
<p>Videtur quod gratia non requiratur, quia justus dominus omni laboranti reddit.</p>
<p>Sed contra, nemo potest mereri apud eum a quo totum accepit, nisi per donum ejus.</p>
<p>Respondeo dicendum quod meritum et merces debent habere proportionem. Opera autem naturae non adaequant vitam aeternam; unde oportet addi donum infusum, quod est gratia. Per hanc homo fit filius, et potest mereri hereditatem; et sic tam meritum quam merces ex gratia dependent.</p>
</div>
<div xml:id="pc-l3d2q1-a3">
<head>Articulus 3</head>
<head type="question-title">Utrum lex humana obliget in conscientia</head>
<p>Videtur quod lex humana non obliget, quia princeps de interioribus non judicat.</p>
<p>Sed contra, Honoratus ait: lex murus est totius civitatis.</p>
<p>Respondeo dicendum quod praecepta justa vim habent ex tribus: ex fine, cum tendunt ad bonum commune; ex auctore, cum princeps potestatem non excedit; ex modo, cum fit debita promulgatio. Talis regula obligat omnes cives. Si vero desit promulgatio, vel praecepta contra commune bonum dentur, non est lex nec regula, et non obligat.</p>
</div>
<div xml:id="pc-l3d2q1-a4">
<head>Articulus 4</head>
<head type="question-title">Utrum metus et vis excusent actum</head>
<p>Videtur quod voluntas per violentiam trahatur, quia tyrannus potest hominem cogi jubere.</p>
<p>Sed contra, nemo vult nolens.</p>
<p>Respondeo dicendum quod coactio est ab extrinseco, voluntarium autem ab intrinseco. Possunt ergo membra cogi, et sic actus imperatus excusatur; sed voluntas ipsa violentiam non patitur, quia velle est actus elicitus. Qui autem merces in mare projicit propter metum, facit voluntarium mixtum, nec est ibi coactio absoluta, cum voluntas consentiat.</p>
</div>
</div>
</body>
</text>
</TEI>
