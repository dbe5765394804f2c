<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Takuban</name>
<message><source>&amp;Character</source>
  <translation type="unfinished"/></message>
<message><source>&amp;Edit</source>
  <translation type="unfinished"/></message>
<message><source>&amp;File</source>
  <translation type="unfinished"/></message>
<message><source>&amp;Help</source>
  <translation type="unfinished"/></message>
<message><source>&amp;Scenario</source>
  <translation type="unfinished"/></message>
<message><source>&amp;View</source>
  <translation type="unfinished"/></message>
<message><source>2D6+3, or a name on the sheet</source>
  <translation type="unfinished"/></message>
<message><source>A campaign, a ruleset, or a character from another tool. Pasting works too.</source>
  <translation type="unfinished"/></message>
<message><source>A character can have {limit} pinned rolls. Right-click one to unpin it.</source>
  <translation type="unfinished"/></message>
<message><source>A characteristic roll is the value times</source>
  <translation type="unfinished"/></message>
<message><source>A choice can have {limit:,} things at most.</source>
  <translation type="unfinished"/></message>
<message><source>A command can be repeated 1 to {limit} times.</source>
  <translation type="unfinished"/></message>
<message><source>A command can be {limit:,} characters long at most.</source>
  <translation type="unfinished"/></message>
<message><source>A command can change {gauges}. Change {name} on the sheet.</source>
  <translation type="unfinished"/></message>
<message><source>A critical needs a success, and a fumble a failure</source>
  <translation type="unfinished"/></message>
<message><source>A die adds another from</source>
  <translation type="unfinished"/></message>
<message><source>A die adds another on {condition}</source>
  <translation type="unfinished"/></message>
<message><source>A die has from 1 to {limit:,} sides.</source>
  <translation type="unfinished"/></message>
<message><source>A die succeeds from</source>
  <translation type="unfinished"/></message>
<message><source>A die succeeds on {condition}</source>
  <translation type="unfinished"/></message>
<message><source>A difficulty is written with &gt;=, as in .ww7&gt;=3.</source>
  <translation type="unfinished"/></message>
<message><source>A number can be {limit:,} at most.</source>
  <translation type="unfinished"/></message>
<message><source>A number is missing after “{symbol}”.</source>
  <translation type="unfinished"/></message>
<message><source>A number is missing at the end.</source>
  <translation type="unfinished"/></message>
<message><source>A number is missing before “{symbol}”.</source>
  <translation>「{symbol}」の前に数値がありません。</translation></message>
<message><source>A roll from 01 to this number is a critical. 0 means no criticals.</source>
  <translation type="unfinished"/></message>
<message><source>A roll from this number to 100 is a fumble. 101 means no fumbles.</source>
  <translation type="unfinished"/></message>
<message><source>A ruleset file must be saved as UTF-8.</source>
  <translation type="unfinished"/></message>
<message><source>A special is the chance divided by</source>
  <translation type="unfinished"/></message>
<message><source>A text in {key} can be {limit:,} characters long at most.</source>
  <translation>{key} の文字数は {limit:,} 文字までです。</translation></message>
<message><source>About Takuban</source>
  <translation type="unfinished"/></message>
<message><source>Action</source><comment>skill category</comment>
  <translation type="unfinished"/></message>
<message><source>Against the rules</source>
  <translation type="unfinished"/></message>
<message><source>Against {chance}: {grade}</source>
  <translation type="unfinished"/></message>
<message><source>An unofficial fan tool. The games belong to their publishers, and you need their books to play.</source>
  <translation type="unfinished"/></message>
<message><source>Any of these names can be typed in the dice tray.</source>
  <translation type="unfinished"/></message>
<message><source>Appearance</source>
  <translation type="unfinished"/></message>
<message><source>Attributes</source>
  <translation type="unfinished"/></message>
<message><source>Automatic failure</source>
  <translation type="unfinished"/></message>
<message><source>Automatic success</source>
  <translation type="unfinished"/></message>
<message><source>Base</source>
  <translation type="unfinished"/></message>
<message><source>Blunt</source>
  <translation type="unfinished"/></message>
<message><source>Bonus</source>
  <translation type="unfinished"/></message>
<message><source>Both succeed</source>
  <translation>両方成功</translation></message>
<message><source>Brackets can be {limit} deep at most.</source>
  <translation type="unfinished"/></message>
<message><source>Burst</source>
  <translation type="unfinished"/></message>
<message><source>Calculate: C(7/2U)</source>
  <translation type="unfinished"/></message>
<message><source>Call of Cthulhu with 5% criticals, skill caps and three rerolls</source>
  <translation type="unfinished"/></message>
<message><source>Call of Cthulhu with action-point combat on a line of five cells</source>
  <translation type="unfinished"/></message>
<message><source>Cancel</source>
  <translation type="unfinished"/></message>
<message><source>Cancel (Esc)</source>
  <translation type="unfinished"/></message>
<message><source>Cancelled</source>
  <translation type="unfinished"/></message>
<message><source>Category</source>
  <translation type="unfinished"/></message>
<message><source>Chance</source>
  <translation type="unfinished"/></message>
<message><source>Chance die</source>
  <translation type="unfinished"/></message>
<message><source>Chance: {chance}</source>
  <translation type="unfinished"/></message>
<message><source>Change HP</source>
  <translation type="unfinished"/></message>
<message><source>Change MP</source>
  <translation type="unfinished"/></message>
<message><source>Change SAN</source>
  <translation type="unfinished"/></message>
<message><source>Change a value: .st hp-3</source>
  <translation type="unfinished"/></message>
<message><source>Change health</source>
  <translation type="unfinished"/></message>
<message><source>Change the last roll</source>
  <translation type="unfinished"/></message>
<message><source>Change: {answer}</source>
  <translation type="unfinished"/></message>
<message><source>Change…</source>
  <translation type="unfinished"/></message>
<message><source>Characteristics</source>
  <translation type="unfinished"/></message>
<message><source>Characters</source>
  <translation type="unfinished"/></message>
<message><source>Check a skill</source>
  <translation type="unfinished"/></message>
<message><source>Check, with 1% criticals and fumbles</source>
  <translation type="unfinished"/></message>
<message><source>Check, with 5% criticals and fumbles</source>
  <translation type="unfinished"/></message>
<message><source>Checks</source>
  <translation type="unfinished"/></message>
<message><source>Choose</source>
  <translation type="unfinished"/></message>
<message><source>Choose from 1 to {count} of these.</source>
  <translation type="unfinished"/></message>
<message><source>Chosen from {options}</source>
  <translation type="unfinished"/></message>
<message><source>Click to change.</source>
  <translation type="unfinished"/></message>
<message><source>Close</source>
  <translation type="unfinished"/></message>
<message><source>Close and go to the start page</source>
  <translation type="unfinished"/></message>
<message><source>Combat</source><comment>skill category</comment>
  <translation type="unfinished"/></message>
<message><source>Combat has its own criticals and fumbles</source>
  <translation type="unfinished"/></message>
<message><source>Combined roll, 1%: CBR(70,30)</source>
  <translation type="unfinished"/></message>
<message><source>Combined roll, 5%: CBRB(70,30)</source>
  <translation type="unfinished"/></message>
<message><source>Common specialisations, so that each is one skill in every language. Sheets may add any other.</source>
  <translation type="unfinished"/></message>
<message><source>Completions</source>
  <translation type="unfinished"/></message>
<message><source>Copied</source>
  <translation type="unfinished"/></message>
<message><source>Copy</source>
  <translation type="unfinished"/></message>
<message><source>Corrected</source>
  <translation type="unfinished"/></message>
<message><source>Create</source>
  <translation type="unfinished"/></message>
<message><source>Criminal</source>
  <translation type="unfinished"/></message>
<message><source>Critical</source>
  <translation type="unfinished"/></message>
<message><source>Critical in combat up to</source>
  <translation type="unfinished"/></message>
<message><source>Critical up to</source>
  <translation type="unfinished"/></message>
<message><source>Ctrl+Enter. Faces already typed are kept.</source>
  <translation type="unfinished"/></message>
<message><source>Cylinder</source>
  <translation type="unfinished"/></message>
<message><source>DC {difficulty}, margin {margin}</source>
  <translation type="unfinished"/></message>
<message><source>Damage</source>
  <translation type="unfinished"/></message>
<message><source>Damage at far range</source>
  <translation type="unfinished"/></message>
<message><source>Damage at middle range</source>
  <translation type="unfinished"/></message>
<message><source>Damage bonus</source>
  <translation type="unfinished"/></message>
<message><source>Dark</source>
  <translation type="unfinished"/></message>
<message><source>Derived values</source>
  <translation type="unfinished"/></message>
<message><source>Detachable</source>
  <translation type="unfinished"/></message>
<message><source>Dice</source>
  <translation type="unfinished"/></message>
<message><source>Dice added by a chance die need a 10 too</source>
  <translation type="unfinished"/></message>
<message><source>Dice command</source>
  <translation type="unfinished"/></message>
<message><source>Dice tumble</source>
  <translation type="unfinished"/></message>
<message><source>Down</source>
  <translation type="unfinished"/></message>
<message><source>Drop the fraction</source>
  <translation type="unfinished"/></message>
<message><source>Durability</source>
  <translation type="unfinished"/></message>
<message><source>Each die comes to {totals}</source>
  <translation type="unfinished"/></message>
<message><source>Each die that shows this or more adds a die, without end. 11 means never.</source>
  <translation type="unfinished"/></message>
<message><source>Each die that shows this or more is one success.</source>
  <translation type="unfinished"/></message>
<message><source>Encounters with the Mythos</source>
  <translation type="unfinished"/></message>
<message><source>Every face would add another die, so this roll would never end.</source>
  <translation type="unfinished"/></message>
<message><source>Every roll asks for the faces of your own dice.</source>
  <translation type="unfinished"/></message>
<message><source>Every skill with its base value. Any of its names can be typed in the dice tray.</source>
  <translation type="unfinished"/></message>
<message><source>Everyone</source>
  <translation type="unfinished"/></message>
<message><source>Exploration</source><comment>skill category</comment>
  <translation type="unfinished"/></message>
<message><source>Failure</source>
  <translation type="unfinished"/></message>
<message><source>Family and friends</source>
  <translation type="unfinished"/></message>
<message><source>Far range (m)</source>
  <translation type="unfinished"/></message>
<message><source>Firearm</source>
  <translation type="unfinished"/></message>
<message><source>Fixed</source><comment>magazine</comment>
  <translation type="unfinished"/></message>
<message><source>Follow the system</source>
  <translation type="unfinished"/></message>
<message><source>For a player: make a sheet under your table's rules.</source>
  <translation type="unfinished"/></message>
<message><source>For interference</source>
  <translation type="unfinished"/></message>
<message><source>For whoever runs the game: characters, dice and maps in one file.</source>
  <translation type="unfinished"/></message>
<message><source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3.</source>
  <translation type="unfinished"/></message>
<message><source>From the categories</source>
  <translation type="unfinished"/></message>
<message><source>From the skills</source>
  <translation type="unfinished"/></message>
<message><source>Full</source><comment>damage bonus</comment>
  <translation type="unfinished"/></message>
<message><source>Fumble</source>
  <translation type="unfinished"/></message>
<message><source>Fumble and malfunction</source>
  <translation type="unfinished"/></message>
<message><source>Fumble from</source>
  <translation type="unfinished"/></message>
<message><source>Fumble in combat from</source>
  <translation type="unfinished"/></message>
<message><source>Give at least two things to choose from, as in choice[a,b].</source>
  <translation type="unfinished"/></message>
<message><source>Half</source><comment>damage bonus</comment>
  <translation type="unfinished"/></message>
<message><source>Heading</source>
  <translation>見出し</translation></message>
<message><source>Health</source>
  <translation type="unfinished"/></message>
<message><source>High school or younger</source>
  <translation type="unfinished"/></message>
<message><source>Highest skill at creation</source>
  <translation type="unfinished"/></message>
<message><source>Highest starting SAN, Idea, Luck and Know</source>
  <translation type="unfinished"/></message>
<message><source>Highest {highest}, total {total}</source>
  <translation type="unfinished"/></message>
<message><source>Hit points</source>
  <translation type="unfinished"/></message>
<message><source>Holds</source>
  <translation type="unfinished"/></message>
<message><source>House &amp;rules</source>
  <translation type="unfinished"/></message>
<message><source>How a division in a command is rounded when it has no U, R or F after it.</source>
  <translation type="unfinished"/></message>
<message><source>Idea</source>
  <translation type="unfinished"/></message>
<message><source>Impales</source>
  <translation type="unfinished"/></message>
<message><source>Import</source>
  <translation type="unfinished"/></message>
<message><source>Imported. These had no place on the sheet, and are in its notes: {lines}</source>
  <translation type="unfinished"/></message>
<message><source>In combat</source>
  <translation type="unfinished"/></message>
<message><source>In {file}: {reason}</source>
  <translation>{file}：{reason}</translation></message>
<message><source>Information security</source>
  <translation type="unfinished"/></message>
<message><source>Interest points</source>
  <translation type="unfinished"/></message>
<message><source>Investigators</source>
  <translation type="unfinished"/></message>
<message><source>Is an NPC</source>
  <translation type="unfinished"/></message>
<message><source>It works offline and sends nothing anywhere.</source>
  <translation type="unfinished"/></message>
<message><source>Its name alone means the skill</source>
  <translation type="unfinished"/></message>
<message><source>Jams</source>
  <translation type="unfinished"/></message>
<message><source>KP</source>
  <translation type="unfinished"/></message>
<message><source>Kind</source>
  <translation type="unfinished"/></message>
<message><source>Know</source>
  <translation type="unfinished"/></message>
<message><source>Knowledge</source><comment>skill category</comment>
  <translation type="unfinished"/></message>
<message><source>Language</source>
  <translation type="unfinished"/></message>
<message><source>Let the app roll</source>
  <translation type="unfinished"/></message>
<message><source>Life story</source>
  <translation type="unfinished"/></message>
<message><source>Light</source>
  <translation type="unfinished"/></message>
<message><source>Line {line} is not well-formed TOML: {text} ({reason})</source>
  <translation>{line} 行目が TOML の書式になっていません：{text}（{reason}）</translation></message>
<message><source>Log</source>
  <translation type="unfinished"/></message>
<message><source>Luck</source>
  <translation type="unfinished"/></message>
<message><source>Magazine</source>
  <translation type="unfinished"/></message>
<message><source>Magic points</source>
  <translation type="unfinished"/></message>
<message><source>Make one here, or drop or paste one from another tool anywhere in this window.</source>
  <translation type="unfinished"/></message>
<message><source>Malfunction</source>
  <translation type="unfinished"/></message>
<message><source>Malfunction from {number}</source>
  <translation type="unfinished"/></message>
<message><source>Maximum SAN before Mythos</source>
  <translation type="unfinished"/></message>
<message><source>Maximum SAN is this less the Cthulhu Mythos skill.</source>
  <translation type="unfinished"/></message>
<message><source>Mean</source>
  <translation>期待値</translation></message>
<message><source>Meant when none is given</source>
  <translation type="unfinished"/></message>
<message><source>Melee</source>
  <translation type="unfinished"/></message>
<message><source>Mental</source><comment>attribute group</comment>
  <translation type="unfinished"/></message>
<message><source>Middle range (m)</source>
  <translation type="unfinished"/></message>
<message><source>Mishap</source>
  <translation type="unfinished"/></message>
<message><source>Mod. ±0</source>
  <translation type="unfinished"/></message>
<message><source>Modifier for the next roll</source>
  <translation type="unfinished"/></message>
<message><source>Multiplier</source>
  <translation type="unfinished"/></message>
<message><source>My characters</source>
  <translation type="unfinished"/></message>
<message><source>NPCs</source>
  <translation type="unfinished"/></message>
<message><source>Name</source>
  <translation type="unfinished"/></message>
<message><source>Names of the whole skill</source>
  <translation type="unfinished"/></message>
<message><source>Needs {condition}</source>
  <translation type="unfinished"/></message>
<message><source>Neither occupation nor interest points may go on these.</source>
  <translation type="unfinished"/></message>
<message><source>New</source><comment>character</comment>
  <translation type="unfinished"/></message>
<message><source>New campaign</source>
  <translation type="unfinished"/></message>
<message><source>New campaign…</source>
  <translation type="unfinished"/></message>
<message><source>New character</source>
  <translation type="unfinished"/></message>
<message><source>No character was found in this. Takuban reads its own files, いあきゃら, キャラクター保管所, CCFOLIA, Udonarium, HKTRPG, chat palettes and .st strings.</source>
  <translation type="unfinished"/></message>
<message><source>No characters yet</source>
  <translation type="unfinished"/></message>
<message><source>No criticals or fumbles</source>
  <translation type="unfinished"/></message>
<message><source>None</source><comment>damage bonus</comment>
  <translation type="unfinished"/></message>
<message><source>None</source><comment>magazine</comment>
  <translation type="unfinished"/></message>
<message><source>Not read</source>
  <translation type="unfinished"/></message>
<message><source>Nothing matches.</source>
  <translation type="unfinished"/></message>
<message><source>OK</source>
  <translation type="unfinished"/></message>
<message><source>Occupation points</source>
  <translation type="unfinished"/></message>
<message><source>Occupations</source>
  <translation type="unfinished"/></message>
<message><source>Odds</source>
  <translation>確率</translation></message>
<message><source>Of the skills</source>
  <translation type="unfinished"/></message>
<message><source>One command can roll {limit:,} dice at most.</source>
  <translation type="unfinished"/></message>
<message><source>Open or drop a file</source>
  <translation type="unfinished"/></message>
<message><source>Open or import</source>
  <translation type="unfinished"/></message>
<message><source>Open or import…</source>
  <translation type="unfinished"/></message>
<message><source>Open recent</source>
  <translation type="unfinished"/></message>
<message><source>Open the window. Without one: {commands}, each with its own --help.</source>
  <translation type="unfinished"/></message>
<message><source>Other names</source>
  <translation type="unfinished"/></message>
<message><source>Other skills</source>
  <translation type="unfinished"/></message>
<message><source>Outside combat</source>
  <translation type="unfinished"/></message>
<message><source>Own points formula</source>
  <translation type="unfinished"/></message>
<message><source>Partial success</source>
  <translation type="unfinished"/></message>
<message><source>Past the end of the damage bonus table, each step of this size adds one D6.</source>
  <translation type="unfinished"/></message>
<message><source>Paste a character</source>
  <translation type="unfinished"/></message>
<message><source>Personality</source>
  <translation type="unfinished"/></message>
<message><source>Physical</source><comment>attribute group</comment>
  <translation type="unfinished"/></message>
<message><source>Pick one: choice[a,b,c]</source>
  <translation type="unfinished"/></message>
<message><source>Pin</source>
  <translation type="unfinished"/></message>
<message><source>Pin this roll</source>
  <translation type="unfinished"/></message>
<message><source>Pinned rolls</source>
  <translation type="unfinished"/></message>
<message><source>Player characters</source>
  <translation type="unfinished"/></message>
<message><source>Points may not raise a skill above this. A higher base value, and later growth, are legal.</source>
  <translation type="unfinished"/></message>
<message><source>Pool: {working} = {total}</source>
  <translation type="unfinished"/></message>
<message><source>Pools of D10s</source>
  <translation type="unfinished"/></message>
<message><source>Quit</source>
  <translation type="unfinished"/></message>
<message><source>Range (m)</source>
  <translation type="unfinished"/></message>
<message><source>Real dice</source>
  <translation type="unfinished"/></message>
<message><source>Real dice on or off</source>
  <translation type="unfinished"/></message>
<message><source>Recent</source>
  <translation type="unfinished"/></message>
<message><source>Redo</source>
  <translation type="unfinished"/></message>
<message><source>Redo {what}</source>
  <translation type="unfinished"/></message>
<message><source>Redone: {what}</source>
  <translation type="unfinished"/></message>
<message><source>Religious</source>
  <translation type="unfinished"/></message>
<message><source>Remove</source>
  <translation type="unfinished"/></message>
<message><source>Repeat a command</source>
  <translation type="unfinished"/></message>
<message><source>Residence</source>
  <translation type="unfinished"/></message>
<message><source>Resistance chance between equals</source>
  <translation type="unfinished"/></message>
<message><source>Resistance chance for each point</source>
  <translation type="unfinished"/></message>
<message><source>Resistance roll, 1%: RES(12-10)</source>
  <translation type="unfinished"/></message>
<message><source>Resistance roll, 5%: RESB(12-10)</source>
  <translation type="unfinished"/></message>
<message><source>Resistance: {difference} gives {chance}%</source>
  <translation type="unfinished"/></message>
<message><source>Reveal</source>
  <translation type="unfinished"/></message>
<message><source>Revealed</source>
  <translation type="unfinished"/></message>
<message><source>Role</source>
  <translation type="unfinished"/></message>
<message><source>Roll (Enter)</source>
  <translation type="unfinished"/></message>
<message><source>Roll a pool: .ww7, .ww7a9, .ww7&gt;=3</source>
  <translation type="unfinished"/></message>
<message><source>Roll again</source>
  <translation type="unfinished"/></message>
<message><source>Roll dice</source>
  <translation type="unfinished"/></message>
<message><source>Roll in secret</source>
  <translation type="unfinished"/></message>
<message><source>Roll your dice</source>
  <translation type="unfinished"/></message>
<message><source>Rolls appear here. Click a skill on a sheet, or type a command such as 2D6+3 below.</source>
  <translation type="unfinished"/></message>
<message><source>Rolls are hidden from the players.</source>
  <translation type="unfinished"/></message>
<message><source>Rounded down, and at least 01.</source>
  <translation type="unfinished"/></message>
<message><source>Rounding of divisions</source>
  <translation type="unfinished"/></message>
<message><source>Rules</source>
  <translation type="unfinished"/></message>
<message><source>Rules in words</source>
  <translation>文章のルール</translation></message>
<message><source>Rules that Takuban does not apply itself. They travel in the file and are printed on the handout.</source>
  <translation>卓番が自動では処理しないルールです。ファイルに含まれ、ハンドアウトにも載ります。</translation></message>
<message><source>Rules: {name}</source>
  <translation type="unfinished"/></message>
<message><source>ST</source>
  <translation type="unfinished"/></message>
<message><source>STR+SIZ for each further D6</source>
  <translation type="unfinished"/></message>
<message><source>STR+SIZ up to</source>
  <translation type="unfinished"/></message>
<message><source>Say how many dice, as in .ww7 or .ww7a9.</source>
  <translation type="unfinished"/></message>
<message><source>Say what changes and by how much, as in :HP-3.</source>
  <translation type="unfinished"/></message>
<message><source>Say what to check, as in .ra 侦查 or .ra 侦查 60.</source>
  <translation type="unfinished"/></message>
<message><source>Say which faces add a die, as in {example}.</source>
  <translation type="unfinished"/></message>
<message><source>Scars and disorders</source>
  <translation type="unfinished"/></message>
<message><source>School and degrees</source>
  <translation type="unfinished"/></message>
<message><source>Search the log</source>
  <translation type="unfinished"/></message>
<message><source>Secret</source>
  <translation type="unfinished"/></message>
<message><source>Secret</source><comment>background</comment>
  <translation type="unfinished"/></message>
<message><source>Secret rolls on or off</source>
  <translation type="unfinished"/></message>
<message><source>Sheet</source>
  <translation type="unfinished"/></message>
<message><source>Sheets, dice and a map that know your table's rules.</source>
  <translation type="unfinished"/></message>
<message><source>Shots</source>
  <translation type="unfinished"/></message>
<message><source>Show the log</source>
  <translation type="unfinished"/></message>
<message><source>Skill</source>
  <translation type="unfinished"/></message>
<message><source>Skill points</source>
  <translation type="unfinished"/></message>
<message><source>Skills</source>
  <translation type="unfinished"/></message>
<message><source>Skills that take no points</source>
  <translation type="unfinished"/></message>
<message><source>Skills to choose</source>
  <translation type="unfinished"/></message>
<message><source>Social</source><comment>attribute group</comment>
  <translation type="unfinished"/></message>
<message><source>Social</source><comment>skill category</comment>
  <translation type="unfinished"/></message>
<message><source>Something went wrong in Takuban itself. Your campaign is saved.</source>
  <translation type="unfinished"/></message>
<message><source>Special</source>
  <translation type="unfinished"/></message>
<message><source>Specialisations</source>
  <translation type="unfinished"/></message>
<message><source>Specials count</source>
  <translation type="unfinished"/></message>
<message><source>Starting SAN</source>
  <translation type="unfinished"/></message>
<message><source>Student</source>
  <translation type="unfinished"/></message>
<message><source>Success</source>
  <translation type="unfinished"/></message>
<message><source>Successes</source>
  <translation>成功数</translation></message>
<message><source>Successes {count}</source>
  <translation type="unfinished"/></message>
<message><source>Successes: {count}</source>
  <translation type="unfinished"/></message>
<message><source>Supplements</source><comment>skill category</comment>
  <translation type="unfinished"/></message>
<message><source>Sword</source>
  <translation type="unfinished"/></message>
<message><source>Tags</source>
  <translation type="unfinished"/></message>
<message><source>Takes a specialisation</source>
  <translation type="unfinished"/></message>
<message><source>Takuban</source>
  <translation type="unfinished"/></message>
<message><source>Text</source><comment>of a rule</comment>
  <translation>本文</translation></message>
<message><source>The KP's list. Where an occupation names nothing to choose from, any skill may be chosen.</source>
  <translation type="unfinished"/></message>
<message><source>The Shenmao rules, with this table's own additions</source>
  <translation type="unfinished"/></message>
<message><source>The base game, with no house rules</source>
  <translation type="unfinished"/></message>
<message><source>The bonus for each range of STR+SIZ.</source>
  <translation type="unfinished"/></message>
<message><source>The chance on the resistance table when both sides are equal.</source>
  <translation type="unfinished"/></message>
<message><source>The dice rolled for this characteristic when a character is made.</source>
  <translation type="unfinished"/></message>
<message><source>The disk is full, so {name} was not changed. Free some space and try again.</source>
  <translation type="unfinished"/></message>
<message><source>The encoding of this file cannot be told for certain. Save it as UTF-8.</source>
  <translation type="unfinished"/></message>
<message><source>The file cannot be read: {reason}</source>
  <translation type="unfinished"/></message>
<message><source>The number after “{letter}” must be at least {lowest}.</source>
  <translation type="unfinished"/></message>
<message><source>The number of dice cannot be negative.</source>
  <translation type="unfinished"/></message>
<message><source>The points that a new character spends on any skills.</source>
  <translation type="unfinished"/></message>
<message><source>The points that a new character spends on occupation skills.</source>
  <translation type="unfinished"/></message>
<message><source>The result passes the limit of {limit:,}.</source>
  <translation type="unfinished"/></message>
<message><source>The row {row} has {found} numbers for {wanted} columns, so which is which cannot be told.</source>
  <translation type="unfinished"/></message>
<message><source>The sheet has no value called “{name}”.</source>
  <translation type="unfinished"/></message>
<message><source>The successes that a check loses at rank 0. At 99 the check fails outright, with no roll.</source>
  <translation type="unfinished"/></message>
<message><source>The text stops before {missing}, so it may have been cut short.</source>
  <translation type="unfinished"/></message>
<message><source>The translations were made by a language model and have had no native review.</source>
  <translation type="unfinished"/></message>
<message><source>The weapons that a sheet can pick. A sheet keeps its own copy of each.</source>
  <translation type="unfinished"/></message>
<message><source>Theme</source>
  <translation type="unfinished"/></message>
<message><source>There are no dice in this. To calculate, write C(1+2).</source>
  <translation type="unfinished"/></message>
<message><source>There is no screen to open the window on. These work without one: {commands}.</source>
  <translation type="unfinished"/></message>
<message><source>There is no setting {key}.</source>
  <translation type="unfinished"/></message>
<message><source>There is no setting {key}. Did you mean {close}?</source>
  <translation type="unfinished"/></message>
<message><source>There is no text to paste. Copy a character from another tool first.</source>
  <translation type="unfinished"/></message>
<message><source>There is no {name} to use: no sheet with that value is chosen.</source>
  <translation type="unfinished"/></message>
<message><source>These four stop here, whatever their formulas give.</source>
  <translation type="unfinished"/></message>
<message><source>This .st command lists no values. A character is written as .st 力量12 敏捷14 …</source>
  <translation type="unfinished"/></message>
<message><source>This character is for {game}, but the rules in use are {rules}.</source>
  <translation type="unfinished"/></message>
<message><source>This check is written with &lt;=, as in CCB&lt;=60.</source>
  <translation type="unfinished"/></message>
<message><source>This command has no odds to give.</source>
  <translation>このコマンドには確率の表示がありません。</translation></message>
<message><source>This command needs a character. Choose one first.</source>
  <translation type="unfinished"/></message>
<message><source>This divides by zero.</source>
  <translation type="unfinished"/></message>
<message><source>This file holds {count} characters. The first is taken.</source>
  <translation type="unfinished"/></message>
<message><source>This file is cut short in the middle of a character. Save it again.</source>
  <translation type="unfinished"/></message>
<message><source>This file is empty.</source>
  <translation type="unfinished"/></message>
<message><source>This file is for a game that this Takuban does not know. Update Takuban to open it.</source>
  <translation type="unfinished"/></message>
<message><source>This file is larger than the limit of {limit} MB.</source>
  <translation type="unfinished"/></message>
<message><source>This file is not text, or is damaged, so no character can be read from it.</source>
  <translation type="unfinished"/></message>
<message><source>This file nests too deeply, or holds too long a number, to be a ruleset.</source>
  <translation>入れ子が深すぎるか、数値の桁が多すぎるため、ルールのファイルとして読めません。</translation></message>
<message><source>This is not a well-formed ruleset file: {reason}</source>
  <translation type="unfinished"/></message>
<message><source>This must be a fixed number, without dice.</source>
  <translation type="unfinished"/></message>
<message><source>This ruleset was made by a newer Takuban. Update Takuban to open it.</source>
  <translation type="unfinished"/></message>
<message><source>This sheet gives both “{first}” and “{second}”. Remove the wrong one.</source>
  <translation type="unfinished"/></message>
<message><source>This sheet is cut short or damaged: {missing} is missing. Save or copy it again, in full.</source>
  <translation type="unfinished"/></message>
<message><source>This sheet is for another game than Call of Cthulhu.</source>
  <translation type="unfinished"/></message>
<message><source>This {format} file is damaged: {reason}</source>
  <translation type="unfinished"/></message>
<message><source>Thrown</source>
  <translation type="unfinished"/></message>
<message><source>To the nearest</source>
  <translation type="unfinished"/></message>
<message><source>Too few faces: a D{sides} is due after the {count} given.</source>
  <translation type="unfinished"/></message>
<message><source>Too many faces: {count} given, {used} needed.</source>
  <translation type="unfinished"/></message>
<message><source>Total</source><comment>of dice</comment>
  <translation>合計</translation></message>
<message><source>Type a command, such as 2D6+3.</source>
  <translation type="unfinished"/></message>
<message><source>Type a new value, or a change such as -3.</source>
  <translation type="unfinished"/></message>
<message><source>Type a roll</source>
  <translation type="unfinished"/></message>
<message><source>Unarmed</source>
  <translation type="unfinished"/></message>
<message><source>Undo</source>
  <translation type="unfinished"/></message>
<message><source>Undo {what}</source>
  <translation type="unfinished"/></message>
<message><source>Undone: {what}</source>
  <translation type="unfinished"/></message>
<message><source>Unnamed</source>
  <translation type="unfinished"/></message>
<message><source>Unpin</source>
  <translation type="unfinished"/></message>
<message><source>Untitled campaign</source>
  <translation type="unfinished"/></message>
<message><source>Untrained mental skill</source>
  <translation type="unfinished"/></message>
<message><source>Untrained physical skill</source>
  <translation type="unfinished"/></message>
<message><source>Untrained social skill</source>
  <translation type="unfinished"/></message>
<message><source>Up</source>
  <translation type="unfinished"/></message>
<message><source>Used only when combat has its own criticals and fumbles.</source>
  <translation type="unfinished"/></message>
<message><source>Used when a characteristic is rolled with no multiplier of its own.</source>
  <translation type="unfinished"/></message>
<message><source>Weapons</source>
  <translation type="unfinished"/></message>
<message><source>Weapons</source><comment>skill category</comment>
  <translation type="unfinished"/></message>
<message><source>What each point of difference adds. Within one step of 0 or 100, nothing is rolled.</source>
  <translation type="unfinished"/></message>
<message><source>What this was meant for is no longer in the campaign.</source>
  <translation type="unfinished"/></message>
<message><source>When off, a roll in the critical range always succeeds, and one in the fumble range always fails.</source>
  <translation type="unfinished"/></message>
<message><source>When off, they succeed like any other die.</source>
  <translation type="unfinished"/></message>
<message><source>When on, rolls in combat use the two numbers below.</source>
  <translation type="unfinished"/></message>
<message><source>Where a very low roll is a special success.</source>
  <translation type="unfinished"/></message>
<message><source>Which rules does your table play by?</source>
  <translation type="unfinished"/></message>
<message><source>Which {skill}?</source>
  <translation type="unfinished"/></message>
<message><source>Whose rolls</source>
  <translation type="unfinished"/></message>
<message><source>Willpower</source>
  <translation type="unfinished"/></message>
<message><source>With its added dice this passes the limit of {limit:,} dice.</source>
  <translation type="unfinished"/></message>
<message><source>Worked out from the attributes.</source>
  <translation type="unfinished"/></message>
<message><source>Worked out from the characteristics. U after a division rounds up.</source>
  <translation type="unfinished"/></message>
<message><source>a built-in ruleset or a ruleset file</source>
  <translation type="unfinished"/></message>
<message><source>a campaign, a ruleset or a character</source>
  <translation type="unfinished"/></message>
<message><source>a character, in any format that the app imports</source>
  <translation type="unfinished"/></message>
<message><source>a formula of dice, numbers and {names}</source>
  <translation type="unfinished"/></message>
<message><source>a formula of numbers and {names}, without dice</source>
  <translation type="unfinished"/></message>
<message><source>a list of any of {choices}</source>
  <translation type="unfinished"/></message>
<message><source>a list of texts</source>
  <translation type="unfinished"/></message>
<message><source>a number</source>
  <translation type="unfinished"/></message>
<message><source>a table with one section for each row</source>
  <translation type="unfinished"/></message>
<message><source>a text, or a text for each of {languages}</source>
  <translation type="unfinished"/></message>
<message><source>a whole number from {low} to {high}</source>
  <translation type="unfinished"/></message>
<message><source>an id from the table {table}</source>
  <translation type="unfinished"/></message>
<message><source>and {count} more</source>
  <translation type="unfinished"/></message>
<message><source>answer in JSON</source>
  <translation type="unfinished"/></message>
<message><source>anything that the dice tray takes</source>
  <translation type="unfinished"/></message>
<message><source>avg {mean}</source>
  <translation>期待値 {mean}</translation></message>
<message><source>change to {what}</source>
  <translation type="unfinished"/></message>
<message><source>dice or a number, such as 2D6+6</source>
  <translation type="unfinished"/></message>
<message><source>import of {names}</source>
  <translation type="unfinished"/></message>
<message><source>new character</source>
  <translation type="unfinished"/></message>
<message><source>one of {choices}</source>
  <translation type="unfinished"/></message>
<message><source>parent can lead through {limit} files at most.</source>
  <translation>parent でたどれるファイルは {limit} 個までです。</translation></message>
<message><source>parent leads in a circle ({loop}), but must end at one of {ids}.</source>
  <translation type="unfinished"/></message>
<message><source>parent must be one of {ids}, or a ruleset file beside this one.</source>
  <translation type="unfinished"/></message>
<message><source>real dice, in the order rolled</source>
  <translation type="unfinished"/></message>
<message><source>removal of {name}</source>
  <translation type="unfinished"/></message>
<message><source>reveal of a secret roll</source>
  <translation type="unfinished"/></message>
<message><source>roll of {what}</source>
  <translation type="unfinished"/></message>
<message><source>roll the same every time</source>
  <translation type="unfinished"/></message>
<message><source>the character who rolls</source>
  <translation type="unfinished"/></message>
<message><source>the language, in place of the system's</source>
  <translation type="unfinished"/></message>
<message><source>true or false</source>
  <translation type="unfinished"/></message>
<message><source>where campaigns and preferences are kept</source>
  <translation type="unfinished"/></message>
<message><source>{chance} each</source>
  <translation>各 {chance}</translation></message>
<message><source>{command}
Right-click to unpin.</source>
  <translation type="unfinished"/></message>
<message><source>{dice} needs one face for each die: {needed}, not {count}.</source>
  <translation type="unfinished"/></message>
<message><source>{key} can hold {limit:,} entries at most.</source>
  <translation>{key} の項目は {limit:,} 件までです。</translation></message>
<message><source>{key} has a colon in its id, which only a specialisation may have.</source>
  <translation>{key} の ID にコロンがあります。コロンは専門分野の指定にだけ使えます。</translation></message>
<message><source>{key} has a row with an empty id.</source>
  <translation>{key} に ID が空の行があります。</translation></message>
<message><source>{key} is a new row, and needs a name. Did you mean {close}?</source>
  <translation>{key} は新しい行なので name が必要です。{close} の誤りではありませんか？</translation></message>
<message><source>{key} is {value}, but must be below {other}, which is {limit}.</source>
  <translation type="unfinished"/></message>
<message><source>{key} is {value}, but must be {expected}.</source>
  <translation type="unfinished"/></message>
<message><source>{key} must be a heading, written [{key}], with settings under it.</source>
  <translation>{key} は見出しです。[{key}] と書き、その下に設定を並べてください。</translation></message>
<message><source>{key} must have exactly these rows: {ids}.</source>
  <translation type="unfinished"/></message>
<message><source>{key} must not be empty.</source>
  <translation>{key} は空にできません。</translation></message>
<message><source>{key} names “{name}”, which is no row of {table}.</source>
  <translation>{key} にある「{name}」は {table} にありません。</translation></message>
<message><source>{key} names “{name}”, which is no row of {table}. Did you mean {close}?</source>
  <translation>{key} にある「{name}」は {table} にありません。{close} の誤りではありませんか？</translation></message>
<message><source>{label} should be a whole number, but is “{text}”.</source>
  <translation type="unfinished"/></message>
<message><source>{name} already exists.</source>
  <translation type="unfinished"/></message>
<message><source>{name} cannot be read or written: {reason}</source>
  <translation type="unfinished"/></message>
<message><source>{name} cannot be written. Move it to a folder that you can write to.</source>
  <translation type="unfinished"/></message>
<message><source>{name} has no value yet. Give it one on the sheet.</source>
  <translation type="unfinished"/></message>
<message><source>{name} is already here, unchanged.</source>
  <translation type="unfinished"/></message>
<message><source>{name} is damaged. Open a copy of it instead.</source>
  <translation type="unfinished"/></message>
<message><source>{name} is in use by another program. Close it there and try again.</source>
  <translation type="unfinished"/></message>
<message><source>{name} is not a Takuban campaign.</source>
  <translation type="unfinished"/></message>
<message><source>{name} is not there. It may have been moved or deleted.</source>
  <translation type="unfinished"/></message>
<message><source>{name} joined the table</source>
  <translation type="unfinished"/></message>
<message><source>{name} left the table</source>
  <translation type="unfinished"/></message>
<message><source>{name} rolls.</source>
  <translation type="unfinished"/></message>
<message><source>{name} takes a whole number from {low} to {high}, not “{text}”.</source>
  <translation type="unfinished"/></message>
<message><source>{name} was saved by a newer Takuban. Update Takuban to open it.</source>
  <translation type="unfinished"/></message>
<message><source>{name}: {what}</source>
  <translation type="unfinished"/></message>
<message><source>{question} Tab takes it.</source>
  <translation type="unfinished"/></message>
<message><source>{reason} Did you mean “{name}”?</source>
  <translation type="unfinished"/></message>
<message><source>{skill} is above the cap of {cap}.</source>
  <translation type="unfinished"/></message>
<message><source>{skill} is untrained: successes −{count}</source>
  <translation type="unfinished"/></message>
<message><source>{skill} is untrained: the check fails</source>
  <translation type="unfinished"/></message>
<message><source>{skill} takes no points.</source>
  <translation type="unfinished"/></message>
<message><source>{spent} interest points are spent, of {allowed}.</source>
  <translation type="unfinished"/></message>
<message><source>{spent} occupation points are spent, of {allowed}.</source>
  <translation type="unfinished"/></message>
<message><source>“{face}” is not a face of a D{sides}.</source>
  <translation type="unfinished"/></message>
<message><source>“{name}” is neither a ruleset file nor one of {ids}.</source>
  <translation type="unfinished"/></message>
<message><source>“{symbol}” is missing here.</source>
  <translation type="unfinished"/></message>
<message><source>“{text}” changes a value, and is not a character.</source>
  <translation type="unfinished"/></message>
<message><source>“{text}” does not fit here. A comment needs a space before it.</source>
  <translation type="unfinished"/></message>
<message><source>“{text}” is not a name and its value. The string may be cut short.</source>
  <translation type="unfinished"/></message>
<message><source>“{text}” is out of range: it must be from {low} to {high}.</source>
  <translation type="unfinished"/></message>
<message><source>“{word}” is neither a command nor a name on the sheet.</source>
  <translation type="unfinished"/></message>
</context>
</TS>
