<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
<name>Takuban</name>
<message><source>&amp;Character</source>
  <translation>キャラクター(&amp;C)</translation></message>
<message><source>&amp;Edit</source>
  <translation>編集(&amp;E)</translation></message>
<message><source>&amp;File</source>
  <translation>ファイル(&amp;F)</translation></message>
<message><source>&amp;Help</source>
  <translation>ヘルプ(&amp;H)</translation></message>
<message><source>&amp;Scenario</source>
  <translation>シナリオ(&amp;S)</translation></message>
<message><source>&amp;View</source>
  <translation>表示(&amp;V)</translation></message>
<message><source>+n: bonus successes</source>
  <translation>+n：追加成功</translation></message>
<message><source>+{dice} to the head</source>
  <translation>頭部へのダメージ +{dice}</translation></message>
<message><source>--with-secrets works with --to pdf alone.</source>
  <translation>--with-secrets は --to pdf でのみ使えます。</translation></message>
<message><source>0 is the same cell, and 1 the next one.</source>
  <translation>0は同じマス、1は隣のマスまでです。</translation></message>
<message><source>1 cell</source>
  <translation>1マス</translation></message>
<message><source>1 cell = {metres} m · {zoom}%</source>
  <translation>1マス = {metres} m · {zoom}%</translation></message>
<message><source>1 day</source>
  <translation>1日</translation></message>
<message><source>1 month</source>
  <translation>1か月</translation></message>
<message><source>1 round</source>
  <translation>1ラウンド</translation></message>
<message><source>1 willpower</source>
  <translation>意志力1点</translation></message>
<message><source>2D6+3, or a name on the sheet</source>
  <translation>2D6+3 や技能名</translation></message>
<message><source>8-again</source>
  <translation>8で振り足し</translation></message>
<message><source>9-again</source>
  <translation>9で振り足し</translation></message>
<message><source>A SAN cost is the loss on a success and on a failure, as in 0/1D6, not “{text}”.</source>
  <translation>正気度喪失は 0/1D6 のように成功時と失敗時の値を書きます。「{text}」は使えません。</translation></message>
<message><source>A backup is restored as a new file. No campaign is changed by it.</source>
  <translation>バックアップは新しいファイルとして復元されます。今あるキャンペーンは変わりません。</translation></message>
<message><source>A bought characteristic stays within what its dice could give.</source>
  <translation>割り振る能力値は、そのダイスで出る範囲に収めます。</translation></message>
<message><source>A burst adds, for each shot</source>
  <translation>連射1発ごとの加算</translation></message>
<message><source>A burst at most multiplies the chance by</source>
  <translation>連射による成功率の上限倍率</translation></message>
<message><source>A campaign's first map</source>
  <translation>キャンペーンの最初のマップ</translation></message>
<message><source>A campaign, a ruleset, or a character from another tool. Pasting works too.</source>
  <translation>キャンペーン、ルール、
ほかのツールのキャラクター。
貼り付けでも読み込めます。</translation></message>
<message><source>A change applies from the next fight.</source>
  <translation>変更は次の戦闘から適用されます。</translation></message>
<message><source>A character can have {limit} pinned rolls. Right-click one to unpin it.</source>
  <translation>ピン留めは1人{limit}個までです。右クリックで外せます。</translation></message>
<message><source>A character has one of these.</source>
  <translation>キャラクターはこの中から1つを選びます。</translation></message>
<message><source>A character has {fewest} to {most} traits, and this one has {count}.</source>
  <translation>特性は{fewest}〜{most}個ですが、このキャラクターは{count}個です。</translation></message>
<message><source>A character is made on a sheet, by this table's rules: choose Character → New character.</source>
  <translation>キャラクターはこの卓のルールに沿ってシートで作成します。「キャラクター → 新しいキャラクター」を選んでください。</translation></message>
<message><source>A character under {youngest} needs the KP's consent. This one is {age}.</source>
  <translation>{youngest}歳未満の探索者にはKPの許可が必要です。この探索者は{age}歳です。</translation></message>
<message><source>A character who plays only at this table may</source>
  <translation>この卓専用の探索者に認めること</translation></message>
<message><source>A characteristic roll is the value times</source>
  <translation>能力値ロールの倍率</translation></message>
<message><source>A choice can have {limit:,} things at most.</source>
  <translation>選択肢は{limit:,}個までです。</translation></message>
<message><source>A command can be repeated 1 to {limit} times.</source>
  <translation>繰り返しは1〜{limit}回で指定してください。</translation></message>
<message><source>A command can be {limit:,} characters long at most.</source>
  <translation>コマンドは{limit:,}文字までです。</translation></message>
<message><source>A command cannot change {name}. Change it on the sheet.</source>
  <translation>{name}はコマンドでは変更できません。シートで変更してください。</translation></message>
<message><source>A contest is a resistance roll here, as in RES(12-10).</source>
  <translation>対抗には RES(12-10) のように抵抗ロールを使ってください。</translation></message>
<message><source>A continuing investigator picks this many different skills. 0 means no such growth.</source>
  <translation>継続探索者がこの数だけ別々の技能を選びます。0なら幕間成長はありません。</translation></message>
<message><source>A copy is saved as {name}.</source>
  <translation>コピーを{name}として保存しました。</translation></message>
<message><source>A critical loses no SAN</source>
  <translation>クリティカルならSANは減らない</translation></message>
<message><source>A critical needs a success, and a fumble a failure</source>
  <translation>クリティカルは成功時のみ、ファンブルは失敗時のみ</translation></message>
<message><source>A damage bonus is dice or a number, such as +1D4, not “{text}”.</source>
  <translation>ダメージ・ボーナスは +1D4 のようなダイスか数値で入力してください。「{text}」は使えません。</translation></message>
<message><source>A dice command such as 1D6+1, or a skill in [brackets], becomes a link that rolls.</source>
  <translation>1D6+1 などのコマンドや【技能名】は、クリックで振れるリンクになります。</translation></message>
<message><source>A die adds another from</source>
  <translation>振り足しになる出目</translation></message>
<message><source>A die adds another on {condition}</source>
  <translation>出目{condition}で振り足し</translation></message>
<message><source>A die has from 1 to {limit:,} sides.</source>
  <translation>ダイスの面数は1〜{limit:,}で指定してください。</translation></message>
<message><source>A die succeeds from</source>
  <translation>成功になる出目</translation></message>
<message><source>A die succeeds on {condition}</source>
  <translation>出目{condition}で成功</translation></message>
<message><source>A difficulty is written with &gt;=, as in .ww7&gt;=3.</source>
  <translation>難易度は .ww7&gt;=3 のように &gt;= で指定します。</translation></message>
<message><source>A dodge or parry answers every attack</source>
  <translation>回避・受け流しはすべての攻撃に使える</translation></message>
<message><source>A failure leaves the character unconscious.</source>
  <translation>失敗すると気絶します。</translation></message>
<message><source>A feat or language costs more from level</source>
  <translation>特技・言語が割高になるレベル</translation></message>
<message><source>A few words to allies cost nothing.</source>
  <translation>味方への短い情報共有は行動を消費しません。</translation></message>
<message><source>A fifth of 52 is then reached at 10 lost, not at 11.</source>
  <translation>オンなら、SAN 52の5分の1は11ではなく10になります。</translation></message>
<message><source>A fight is going on. End it first.</source>
  <translation>戦闘中です。先に終了してください。</translation></message>
<message><source>A fight works out the turn order by itself. It is begun on the Map tab.</source>
  <translation>行動順は戦闘で自動的に決まります。戦闘は「マップ」タブで始めます。</translation></message>
<message><source>A file can hold {limit} templates, not {count}.</source>
  <translation>1つのファイルに入るテンプレートは{limit}件までです（{count}件あります）。</translation></message>
<message><source>A focused dodge is at most</source>
  <translation>集中回避の上限</translation></message>
<message><source>A fumble loses the most SAN</source>
  <translation>ファンブルならSANを最大値で失う</translation></message>
<message><source>A fumble loses the most: {amount}</source>
  <translation>ファンブルのため最大値の{amount}を喪失</translation></message>
<message><source>A fumbled SAN check brings on a relapse</source>
  <translation>正気度ロールのファンブルで再発する</translation></message>
<message><source>A fumbled SAN check loses the most that its failure side can roll.</source>
  <translation>正気度ロールがファンブルなら、失敗時の喪失量の最大値を失います。</translation></message>
<message><source>A good year</source>
  <translation>実りある年</translation></message>
<message><source>A good year from</source>
  <translation>実りある年になる出目の下限</translation></message>
<message><source>A growth roll that takes a skill to this value restores SAN.</source>
  <translation>成長判定で技能がこの値に達すると、SANが回復します。</translation></message>
<message><source>A gun reaches its base range times</source>
  <translation>火器が届く基本射程の倍数</translation></message>
<message><source>A heading of your own…</source>
  <translation>見出しを自分で付ける…</translation></message>
<message><source>A kit adds to the chance</source>
  <translation>救急セットによる成功率の加算</translation></message>
<message><source>A knock-out divides the damage by</source>
  <translation>ノックアウト時にダメージを割る数</translation></message>
<message><source>A loss may equal that limit</source>
  <translation>上限ちょうどの喪失を認める</translation></message>
<message><source>A loss of {amount} is held to {most}</source>
  <translation>喪失{amount}は上限の{most}まで</translation></message>
<message><source>A lower roll is an ordinary year.</source>
  <translation>これより低い出目は平凡な年です。</translation></message>
<message><source>A map can have {limit} zones at most.</source>
  <translation>エリアは1つのマップに{limit}個までです。</translation></message>
<message><source>A map can hold {limit:,} tokens at most.</source>
  <translation>1つのマップに置けるコマは{limit:,}個までです。</translation></message>
<message><source>A melee weapon with a range of its own reaches that many metres.</source>
  <translation>射程のある近接武器は、そのメートル数まで届きます。</translation></message>
<message><source>A month of treatment succeeds up to</source>
  <translation>1か月ごとの治療の成功率</translation></message>
<message><source>A move in metres</source>
  <translation>移動距離（m）</translation></message>
<message><source>A move is the round's action</source>
  <translation>移動すると手番を使う</translation></message>
<message><source>A named feature that brings extra points</source>
  <translation>追加のポイントが得られる特徴</translation></message>
<message><source>A note can hold {limit} pictures at most.</source>
  <translation>1つのメモに貼れる画像は{limit}枚までです。</translation></message>
<message><source>A number can be {limit:,} at most.</source>
  <translation>数値は{limit:,}までです。</translation></message>
<message><source>A number is missing after “{symbol}”.</source>
  <translation>「{symbol}」の後に数値がありません。</translation></message>
<message><source>A number is missing at the end.</source>
  <translation>末尾に数値がありません。</translation></message>
<message><source>A number is missing before “{symbol}”.</source>
  <translation>「{symbol}」の前に数値がありません。</translation></message>
<message><source>A pool takes one specialty and one willpower at most, each after a +.</source>
  <translation>1つのプールに加えられる専門と意志力は、それぞれ1つまでです。どちらも + でつないでください。</translation></message>
<message><source>A range that is only begun counts in full.</source>
  <translation>端数は1射程として数えます。</translation></message>
<message><source>A roll from 01 to this number is a critical. 0 means no criticals.</source>
  <translation>01からこの値までがクリティカルです。0ならクリティカルなし。</translation></message>
<message><source>A roll from this number to 100 is a fumble. 101 means no fumbles.</source>
  <translation>この値から100までがファンブルです。101ならファンブルなし。</translation></message>
<message><source>A round is played</source>
  <translation>ラウンドの進め方</translation></message>
<message><source>A secret life as a criminal needs the KP's consent.</source>
  <translation>裏の顔が犯罪者の探索者には、KPの許可が必要です。</translation></message>
<message><source>A skill gives one for each of these ranks that it has reached.</source>
  <translation>技能がこれらのランクに達するごとに1つ得ます。</translation></message>
<message><source>A skill is mastered at</source>
  <translation>技能の熟達とみなす値</translation></message>
<message><source>A skill of your own</source>
  <translation>オリジナル技能</translation></message>
<message><source>A skill roll can raise or lower the chance of someone's next check.</source>
  <translation>技能ロールで、対象の次の判定の成功率を増減できます。</translation></message>
<message><source>A skill that is already higher is never lowered.</source>
  <translation>すでに上限を超えている技能は下がりません。</translation></message>
<message><source>A skill that is legally mixed counts as an occupation skill.</source>
  <translation>両方のポイントを正しく振った技能は、職業技能として扱います。</translation></message>
<message><source>A skill that takes interest points ends at this or less. 0 means no limit of its own.</source>
  <translation>興味ポイントを振った技能はこの値までです。0なら専用の上限はありません。</translation></message>
<message><source>A slap ends temporary insanity</source>
  <translation>殴れば一時的狂気が治まる</translation></message>
<message><source>A special is the chance divided by</source>
  <translation>スペシャルは成功率の何分の1か</translation></message>
<message><source>A specialty in {name} needs rank {rank} or more.</source>
  <translation>{name}の専門にはランク{rank}以上が必要です。</translation></message>
<message><source>A standard action can be spent on moving</source>
  <translation>標準アクションを移動に使える</translation></message>
<message><source>A step into difficult terrain counts this many times.</source>
  <translation>悪路への1歩をこの倍数で数えます。</translation></message>
<message><source>A success draws the target's attack, unless someone else is within its reach.</source>
  <translation>成功すると対象の攻撃を引きつけます。射程内に別の相手がいれば効きません。</translation></message>
<message><source>A success treats one wound.</source>
  <translation>成功すると負傷を1つ処置します。</translation></message>
<message><source>A successful parry</source>
  <translation>受け流しに成功したときの効果</translation></message>
<message><source>A symptom of the KP's choice</source>
  <translation>KPが決める症状</translation></message>
<message><source>A text in {key} can be {limit:,} characters long at most.</source>
  <translation>{key} の文字数は {limit:,} 文字までです。</translation></message>
<message><source>A throw reaches, in cells</source>
  <translation>投擲が届くマス数</translation></message>
<message><source>A throw reaches, in metres</source>
  <translation>投擲が届く距離（m）</translation></message>
<message><source>A thrown weapon adds half of what the damage bonus rolls. When off, the half rounds down.</source>
  <translation>投擲武器にはダメージ・ボーナスの出目の半分を加えます。オフなら切り捨てます。</translation></message>
<message><source>A waiver needs a note that says why.</source>
  <translation>許可する理由を入力してください。</translation></message>
<message><source>A wall hides {name}</source>
  <translation>{name}は壁の向こうにいます</translation></message>
<message><source>A wall is in the way</source>
  <translation>壁に遮られています</translation></message>
<message><source>A weapon of your own…</source>
  <translation>オリジナルの武器…</translation></message>
<message><source>A younger character needs a waiver. 0 means any age.</source>
  <translation>これより若い探索者には許可が必要です。0なら年齢を問いません。</translation></message>
<message><source>AP to spend</source>
  <translation>使うAP</translation></message>
<message><source>About Takuban</source>
  <translation>卓番について</translation></message>
<message><source>Above this, the player writes how the skill was learnt. 0 means never.</source>
  <translation>この値を超えたら、習得した理由を書きます。0なら不要です。</translation></message>
<message><source>Absorbs the weapon's durability</source>
  <translation>武器の耐久力まで吸収する</translation></message>
<message><source>Abyss</source><comment>lane</comment>
  <translation>奈落</translation></message>
<message><source>Accept</source>
  <translation>受け取る</translation></message>
<message><source>Act now</source>
  <translation>今すぐ行動する</translation></message>
<message><source>Action</source>
  <translation>行動</translation></message>
<message><source>Action</source><comment>fight</comment>
  <translation>行動</translation></message>
<message><source>Action</source><comment>skill category</comment>
  <translation>行動技能</translation></message>
<message><source>Action points</source>
  <translation>行動ポイント</translation></message>
<message><source>Action points in a round</source>
  <translation>1ラウンドの行動ポイント</translation></message>
<message><source>Add</source>
  <translation>追加</translation></message>
<message><source>Add</source><comment>a row</comment>
  <translation>追加</translation></message>
<message><source>Add Mythos</source>
  <translation>神話技能を加算</translation></message>
<message><source>Add Mythos to SAN?</source>
  <translation>神話技能をSANに加える？</translation></message>
<message><source>Add a condition</source>
  <translation>状態を追加</translation></message>
<message><source>Add a condition, such as Poisoned</source>
  <translation>状態を追加（例：毒）</translation></message>
<message><source>Add a field</source>
  <translation>項目を追加</translation></message>
<message><source>Add a growth mark for {name}</source>
  <translation>{name}に成長チェックを追加</translation></message>
<message><source>Add a growth mark: {kind}</source>
  <translation>成長チェックを追加：{kind}</translation></message>
<message><source>Add a mark</source>
  <translation>チェックを追加</translation></message>
<message><source>Add a modifier</source>
  <translation>補正を追加</translation></message>
<message><source>Add a picture</source>
  <translation>画像を追加</translation></message>
<message><source>Add a row</source>
  <translation>行を追加</translation></message>
<message><source>Add a skill</source>
  <translation>技能を追加</translation></message>
<message><source>Add a specialty</source>
  <translation>専門を追加</translation></message>
<message><source>Add a spell</source>
  <translation>呪文を追加</translation></message>
<message><source>Add a sub-skill</source>
  <translation>下位技能を追加</translation></message>
<message><source>Add a tome</source>
  <translation>魔道書を追加</translation></message>
<message><source>Add a trait</source>
  <translation>特徴を追加</translation></message>
<message><source>Add a weapon</source>
  <translation>武器を追加</translation></message>
<message><source>Add an attack</source>
  <translation>攻撃を追加</translation></message>
<message><source>Add an entry</source>
  <translation>記録を追加</translation></message>
<message><source>Add by name…</source>
  <translation>名前で追加…</translation></message>
<message><source>Add investigators to the cast to see their marks.</source>
  <translation>探索者を参加させると、成長チェックがここに表示されます。</translation></message>
<message><source>Add or change: Listen 50, Hide 40</source>
  <translation>追加・変更：聞き耳50、隠れる40</translation></message>
<message><source>Add or import the players' characters, and they appear here side by side.</source>
  <translation>プレイヤーのキャラクターを作成するか読み込むと、ここに並びます。</translation></message>
<message><source>Add the first one at the bottom left.</source>
  <translation>左下から最初の行を追加できます。</translation></message>
<message><source>Add to my characters for that game</source>
  <translation>そのゲームのマイキャラクターに追加</translation></message>
<message><source>Add to the cast</source>
  <translation>参加者に加える</translation></message>
<message><source>Add to the fight</source>
  <translation>戦闘に追加</translation></message>
<message><source>Add to the roster</source>
  <translation>登場させる</translation></message>
<message><source>Add traits…</source>
  <translation>特性を追加…</translation></message>
<message><source>Added at once, when the KP says that the Mythos was the cause.</source>
  <translation>KPが神話的恐怖による発狂とした場合に、その場で加算します。</translation></message>
<message><source>Added at the end of a scenario. Maximum SAN falls with it.</source>
  <translation>シナリオ終了時に加算します。最大SANはその分下がります。</translation></message>
<message><source>Added to a check that one of the character's specialties fits.</source>
  <translation>専門が当てはまる判定に加えます。</translation></message>
<message><source>Adding {count} characters…</source>
  <translation>{count}人のキャラクターを追加しています…</translation></message>
<message><source>After</source>
  <translation>変更後</translation></message>
<message><source>After the Last Train</source>
  <translation>終電のあとに</translation></message>
<message><source>After-effect</source>
  <translation>後遺症</translation></message>
<message><source>After-effect: {symptom}</source>
  <translation>後遺症：{symptom}</translation></message>
<message><source>Again</source><comment>dice</comment>
  <translation>振り足し</translation></message>
<message><source>Against a DC</source>
  <translation>難易度（DC）つきの判定</translation></message>
<message><source>Against the rules</source>
  <translation>ルール違反</translation></message>
<message><source>Against {chance}: {grade}</source>
  <translation>目標値{chance}：{grade}</translation></message>
<message><source>Age</source>
  <translation>年齢</translation></message>
<message><source>Age gives +{allowed}</source>
  <translation>年齢による上昇は+{allowed}</translation></message>
<message><source>Age {age}</source>
  <translation>{age}歳</translation></message>
<message><source>Aggravated</source>
  <translation>悪性</translation></message>
<message><source>Aim of the grapple</source>
  <translation>組み付き後の行動</translation></message>
<message><source>All as before</source>
  <translation>全員前回と同じ</translation></message>
<message><source>All dice</source>
  <translation>すべてのダイス</translation></message>
<message><source>All of it</source>
  <translation>全回復</translation></message>
<message><source>All of this campaign's templates…</source>
  <translation>このキャンペーンのテンプレートすべて…</translation></message>
<message><source>Allies</source>
  <translation>味方</translation></message>
<message><source>Allies start here</source>
  <translation>味方の初期位置</translation></message>
<message><source>Allow it anyway</source>
  <translation>許可して振る</translation></message>
<message><source>Allowed by the KP: {objection}</source>
  <translation>KPが許可：{objection}</translation></message>
<message><source>Already read</source>
  <translation>読了</translation></message>
<message><source>Already rolled</source>
  <translation>判定済み</translation></message>
<message><source>Already there</source>
  <translation>すでにそのマスにいます</translation></message>
<message><source>Also gaining</source>
  <translation>追加で上がる技能</translation></message>
<message><source>Amber</source>
  <translation>琥珀色</translation></message>
<message><source>Ammo</source>
  <translation>残弾</translation></message>
<message><source>Ammo in {weapon}</source>
  <translation>{weapon}の残弾</translation></message>
<message><source>An Idea roll is due, but there is no Idea to roll against</source>
  <translation>アイデアロールが必要ですが、アイデアの値がありません</translation></message>
<message><source>An attack takes the highest of the weapon's skills.</source>
  <translation>攻撃には、この武器の技能のうち最も高いものを使います。</translation></message>
<message><source>An attack with any weapon may aim at the head, an arm or a leg.</source>
  <translation>どの武器でも頭、腕、足を狙えます。</translation></message>
<message><source>An attribute costs more from</source>
  <translation>能力値が割高になる値</translation></message>
<message><source>An attribute less 1, divided by this, gives its bonus successes.</source>
  <translation>能力値から1を引いてこの数で割った値が追加成功になります。</translation></message>
<message><source>An empty field follows the rules.</source>
  <translation>空欄の項目はルールどおりに計算します。</translation></message>
<message><source>An interest skill needs a professional reason from</source>
  <translation>興味技能に専門的な理由が必要になる値</translation></message>
<message><source>An interest skill needs a reason above</source>
  <translation>興味技能が理由なしで取れる上限</translation></message>
<message><source>An occupation from the list brings its skills. For any other, choose them.</source>
  <translation>一覧の職業には職業技能が付きます。それ以外の職業では自分で選びます。</translation></message>
<message><source>An occupation with one of these tags needs a waiver.</source>
  <translation>これらのタグが付いた職業には許可が必要です。</translation></message>
<message><source>An ordinary year</source>
  <translation>平凡な年</translation></message>
<message><source>An unarmed attack is of the first sort in the table of attacks.</source>
  <translation>素手の攻撃には、攻撃の表の最初の種類を使います。</translation></message>
<message><source>An unarmed attack whose roll is also within one of these skills hits harder.</source>
  <translation>素手の攻撃で、出目がこれらの技能値以下ならダメージが増えます。</translation></message>
<message><source>An unofficial fan tool. The games belong to their publishers, and you need their books to play.</source>
  <translation>非公式のファンツールです。各ゲームの権利は出版元にあり、遊ぶにはルールブックが必要です。</translation></message>
<message><source>Another character here has this name. Accepting adds a second one.</source>
  <translation>同名のキャラクターがすでにいます。受け取ると、別のキャラクターとして追加されます。</translation></message>
<message><source>Another game</source>
  <translation>別のゲームのキャラクター</translation></message>
<message><source>Answer</source><comment>verb</comment>
  <translation>回答</translation></message>
<message><source>Answer to the hit</source>
  <translation>リアクション</translation></message>
<message><source>Any of these names can be typed in the dice tray.</source>
  <translation>どの名前でもダイストレイに入力できます。</translation></message>
<message><source>Anything it holds breaks</source>
  <translation>持っている物が壊れる</translation></message>
<message><source>Anywhere</source><comment>keys</comment>
  <translation>全般</translation></message>
<message><source>Appearance</source>
  <translation>外見</translation></message>
<message><source>Apply</source>
  <translation>適用</translation></message>
<message><source>Apply these changes?</source>
  <translation>この変更を適用しますか？</translation></message>
<message><source>Archive</source><comment>place</comment>
  <translation>アーカイブ</translation></message>
<message><source>Arm</source><comment>combat</comment>
  <translation>腕狙い</translation></message>
<message><source>Armour</source>
  <translation>装甲</translation></message>
<message><source>Armour {points}</source>
  <translation>装甲 {points}</translation></message>
<message><source>As chance predicts</source>
  <translation>確率どおり</translation></message>
<message><source>As for everyone</source>
  <translation>通常と同じ</translation></message>
<message><source>As in the last round</source>
  <translation>前ラウンドと同じ</translation></message>
<message><source>As soon as it is earned</source>
  <translation>その場で</translation></message>
<message><source>As things stand: {why}</source>
  <translation>今のままでは：{why}</translation></message>
<message><source>As when a number is taken off health by hand.</source>
  <translation>生命力を手入力で減らしたときなどに使います。</translation></message>
<message><source>At 0 HP or less, death comes this many rounds after the end of the present one.</source>
  <translation>HPが0以下になると、そのラウンドの終わりからこのラウンド数の後に死亡します。</translation></message>
<message><source>At 1, whoever acts needs a success even when the opponent has none.</source>
  <translation>1にすると、相手の成功数が0でも能動側に1成功が必要です。</translation></message>
<message><source>At range</source>
  <translation>遠隔</translation></message>
<message><source>At the end of the scenario</source>
  <translation>シナリオ終了時</translation></message>
<message><source>At this table</source>
  <translation>この卓</translation></message>
<message><source>At {age}, age takes {due} from {names}. Taken so far: {taken}.</source>
  <translation>{age}歳では{names}から合計{due}を減らします。現在の減少は{taken}です。</translation></message>
<message><source>At {name} {rank}, every language point goes on the mother tongue.</source>
  <translation>{name}が{rank}なら、言語ポイントはすべて母語に使います。</translation></message>
<message><source>Attack</source>
  <translation>攻撃</translation></message>
<message><source>Attack</source><comment>combat</comment>
  <translation>攻撃</translation></message>
<message><source>Attack and parry</source>
  <translation>攻撃＋受け流し</translation></message>
<message><source>Attacked ×{count}</source>
  <translation>被攻撃×{count}</translation></message>
<message><source>Attacks</source><comment>stat block</comment>
  <translation>攻撃</translation></message>
<message><source>Attacks a round</source>
  <translation>1ラウンドの攻撃回数</translation></message>
<message><source>Attribute</source>
  <translation>能力値</translation></message>
<message><source>Attribute points for a bonus success</source>
  <translation>追加成功1つあたりの能力値</translation></message>
<message><source>Attribute points: first share</source>
  <translation>能力値ポイント：第1枠</translation></message>
<message><source>Attribute points: second share</source>
  <translation>能力値ポイント：第2枠</translation></message>
<message><source>Attribute points: third share</source>
  <translation>能力値ポイント：第3枠</translation></message>
<message><source>Attributes</source>
  <translation>能力値</translation></message>
<message><source>Attributes and skills</source>
  <translation>能力値と技能</translation></message>
<message><source>Attributes for defence</source>
  <translation>防御に使う能力値</translation></message>
<message><source>Attributes that settle a tie of initiative</source>
  <translation>イニシアチブ同値で比べる能力値</translation></message>
<message><source>Audit under {rules}</source>
  <translation>ルールチェック：{rules}</translation></message>
<message><source>Automatic failure</source>
  <translation>自動失敗</translation></message>
<message><source>Automatic success</source>
  <translation>自動成功</translation></message>
<message><source>Average face {seen} ({expected})</source>
  <translation>出目の平均 {seen}（{expected}）</translation></message>
<message><source>Back to play</source>
  <translation>プレイに戻る</translation></message>
<message><source>Back to the obvious step (Esc)</source>
  <translation>最初の候補に戻す（Esc）</translation></message>
<message><source>Back to the sheet</source>
  <translation>シートに戻る</translation></message>
<message><source>Background</source>
  <translation>背景</translation></message>
<message><source>Background</source><comment>map</comment>
  <translation>背景</translation></message>
<message><source>Backing up</source>
  <translation>バックアップ中</translation></message>
<message><source>Backups</source>
  <translation>バックアップ</translation></message>
<message><source>Backups…</source>
  <translation>バックアップ…</translation></message>
<message><source>Balance</source><comment>printed sheet</comment>
  <translation>残高</translation></message>
<message><source>Base</source>
  <translation>初期値</translation></message>
<message><source>Base game</source>
  <translation>基本ルール</translation></message>
<message><source>Base range up to (m)</source>
  <translation>基本射程の上限（m）</translation></message>
<message><source>Bashing</source>
  <translation>衝撃</translation></message>
<message><source>Before</source>
  <translation>変更前</translation></message>
<message><source>Before you hand in</source>
  <translation>提出する前に</translation></message>
<message><source>Before → after</source>
  <translation>変化</translation></message>
<message><source>Begin a film</source>
  <translation>映画を始める</translation></message>
<message><source>Begin a scenario</source>
  <translation>シナリオを開始</translation></message>
<message><source>Begin anyway</source>
  <translation>このまま開始</translation></message>
<message><source>Begin or end a fight</source>
  <translation>戦闘の開始・終了</translation></message>
<message><source>Begin the fight</source>
  <translation>戦闘開始</translation></message>
<message><source>Begin the film</source>
  <translation>映画を開始</translation></message>
<message><source>Begin the scenario</source>
  <translation>シナリオを開始</translation></message>
<message><source>Beginner's first character</source>
  <translation>初心者の最初の探索者</translation></message>
<message><source>Belongings</source>
  <translation>所持品</translation></message>
<message><source>Beside each: its roll at ×{times}</source>
  <translation>右の数字は×{times}の成功率</translation></message>
<message><source>Between scenarios</source>
  <translation>幕間</translation></message>
<message><source>Bin</source>
  <translation>ごみ箱</translation></message>
<message><source>Blank the player screen</source>
  <translation>プレイヤー画面を暗転</translation></message>
<message><source>Bleeding out</source>
  <translation>失血中</translation></message>
<message><source>Blue</source>
  <translation>青</translation></message>
<message><source>Blunt</source>
  <translation>鈍器</translation></message>
<message><source>Bonus</source>
  <translation>ボーナス</translation></message>
<message><source>Bonus successes +{count}</source>
  <translation>追加成功+{count}</translation></message>
<message><source>Both succeed</source>
  <translation>両方成功</translation></message>
<message><source>Both the sheet here and the file's have changed since last time.</source>
  <translation>手元のシートもファイルのシートも、前回から変更されています。</translation></message>
<message><source>Both, as two characters</source>
  <translation>両方（別々のキャラクター）</translation></message>
<message><source>Both, in one sheet</source>
  <translation>両方（1枚に統合）</translation></message>
<message><source>Bought from a total</source>
  <translation>合計値から割り振る</translation></message>
<message><source>Boxes that bleed out each round</source>
  <translation>毎ラウンド悪化するマス数</translation></message>
<message><source>Brackets can be {limit} deep at most.</source>
  <translation>かっこの入れ子は{limit}段までです。</translation></message>
<message><source>Break free</source>
  <translation>振りほどく</translation></message>
<message><source>Bring it back</source>
  <translation>復元</translation></message>
<message><source>Broken</source>
  <translation>破損</translation></message>
<message><source>Brown</source>
  <translation>茶</translation></message>
<message><source>Built in</source>
  <translation>内蔵</translation></message>
<message><source>Burst</source>
  <translation>連射</translation></message>
<message><source>Burst</source><comment>combat</comment>
  <translation>連射</translation></message>
<message><source>By DEX</source>
  <translation>DEX順</translation></message>
<message><source>By initiative</source>
  <translation>イニシアチブ順</translation></message>
<message><source>CCFOLIA piece</source>
  <translation>ココフォリアの駒</translation></message>
<message><source>Calculate: C(7/2U)</source>
  <translation>計算：C(7/2U)</translation></message>
<message><source>Call of Cthulhu 7th edition</source>
  <translation>新クトゥルフ神話TRPG（7版）のシート</translation></message>
<message><source>Call of Cthulhu with 5% criticals, skill caps and three rerolls</source>
  <translation>クリティカル5%、技能上限あり、振り直し3回のクトゥルフ神話TRPG</translation></message>
<message><source>Call of Cthulhu with action-point combat on a line of five cells</source>
  <translation>5マスのマップと行動ポイントで戦うクトゥルフ神話TRPG</translation></message>
<message><source>Call of Cthulhu, Tiantang table</source>
  <translation>クトゥルフ・天堂卓</translation></message>
<message><source>Call of Cthulhu, action points</source>
  <translation>クトゥルフ・行動ポイント制</translation></message>
<message><source>Called shot</source>
  <translation>部位狙い</translation></message>
<message><source>Called shots</source>
  <translation>部位狙い</translation></message>
<message><source>Called shots are allowed</source>
  <translation>部位狙いを使う</translation></message>
<message><source>Campaign</source>
  <translation>キャンペーン</translation></message>
<message><source>Can impale</source>
  <translation>貫通あり</translation></message>
<message><source>Cancel</source>
  <translation>キャンセル</translation></message>
<message><source>Cancel (Esc)</source>
  <translation>キャンセル（Esc）</translation></message>
<message><source>Cancelled</source>
  <translation>取り消し</translation></message>
<message><source>Cannot be impaled</source>
  <translation>貫通しない</translation></message>
<message><source>Cannot be knocked out</source>
  <translation>ノックアウト無効</translation></message>
<message><source>Cap</source><comment>of damage</comment>
  <translation>上限</translation></message>
<message><source>Carried by</source>
  <translation>由来</translation></message>
<message><source>Cartridges left: {count}</source>
  <translation>残弾 {count}</translation></message>
<message><source>Cartridges loaded in a round</source>
  <translation>1ラウンドに装填できる弾数</translation></message>
<message><source>Cash</source>
  <translation>所持金</translation></message>
<message><source>Cast</source>
  <translation>参加者</translation></message>
<message><source>Cast</source><comment>a spell</comment>
  <translation>唱える</translation></message>
<message><source>Cast a spell</source>
  <translation>呪文を唱える</translation></message>
<message><source>Casting {name}</source>
  <translation>呪文「{name}」</translation></message>
<message><source>Category</source>
  <translation>分類</translation></message>
<message><source>Cause of the insanity</source>
  <translation>発狂の原因</translation></message>
<message><source>Cells</source>
  <translation>マス</translation></message>
<message><source>Cells across</source>
  <translation>横のマス数</translation></message>
<message><source>Cells down</source>
  <translation>縦のマス数</translation></message>
<message><source>Cells for a full move</source>
  <translation>全力移動のマス数</translation></message>
<message><source>Cells for a move</source>
  <translation>移動のマス数</translation></message>
<message><source>Cells of movement lost to a leg wound</source>
  <translation>足の負傷による移動力減少（マス）</translation></message>
<message><source>Cells that a head butt pushes</source>
  <translation>頭突きで押し出すマス数</translation></message>
<message><source>Cells: {count}</source>
  <translation>{count}マス</translation></message>
<message><source>Chance</source>
  <translation>成功率</translation></message>
<message><source>Chance die</source>
  <translation>チャンスダイス</translation></message>
<message><source>Chance of a focused dodge</source>
  <translation>集中回避の成功率</translation></message>
<message><source>Chance of a taunt</source>
  <translation>挑発の成功率</translation></message>
<message><source>Chance of the shock roll</source>
  <translation>ショックロールの成功率</translation></message>
<message><source>Chance to cover from another cell</source>
  <translation>別のマスからかばう成功率</translation></message>
<message><source>Chance: {chance}</source>
  <translation>成功率：{chance}</translation></message>
<message><source>Change HP</source>
  <translation>HPを増減</translation></message>
<message><source>Change MP</source>
  <translation>MPを増減</translation></message>
<message><source>Change SAN</source>
  <translation>SANを増減</translation></message>
<message><source>Change a value: .st hp-3</source>
  <translation>値を増減：.st hp-3</translation></message>
<message><source>Change or remove a value on the sheet. To drop a character, choose Character → Move to the bin.</source>
  <translation>値の変更や削除はシートで行ってください。キャラクターごと消すには「キャラクター → ごみ箱に移動」を選んでください。</translation></message>
<message><source>Change the last roll</source>
  <translation>直前のロールを修正</translation></message>
<message><source>Change: {answer}</source>
  <translation>「{answer}」を変更</translation></message>
<message><source>Changed</source>
  <translation>変更</translation></message>
<message><source>Changes</source><comment>a value</comment>
  <translation>対象</translation></message>
<message><source>Changes that were not applied</source>
  <translation>未適用の変更</translation></message>
<message><source>Change…</source>
  <translation>修正…</translation></message>
<message><source>Character</source>
  <translation>キャラクター</translation></message>
<message><source>Character sheet on A4</source>
  <translation>キャラクターシート（A4）</translation></message>
<message><source>Character traits</source>
  <translation>キャラクター特性</translation></message>
<message><source>Characteristic to swap</source>
  <translation>入れ替える能力値</translation></message>
<message><source>Characteristics</source>
  <translation>能力値</translation></message>
<message><source>Characteristics are divided by 5: {changes}</source>
  <translation>能力値を5で割ります：{changes}</translation></message>
<message><source>Characteristics that decline</source>
  <translation>加齢で減る能力値</translation></message>
<message><source>Characters</source>
  <translation>キャラクター</translation></message>
<message><source>Characters can join at any time.</source>
  <translation>キャラクターはいつでも参加できます。</translation></message>
<message><source>Characters in this backup</source>
  <translation>このバックアップのキャラクター</translation></message>
<message><source>Characters made here follow {name}.</source>
  <translation>ここで作るキャラクターは「{name}」に従います。</translation></message>
<message><source>Characters who are out of play, kept for later.</source>
  <translation>今は登場しないキャラクターを保管しておく場所です。</translation></message>
<message><source>Chat palette</source>
  <translation>チャットパレット</translation></message>
<message><source>Check</source><comment>a roll</comment>
  <translation>判定</translation></message>
<message><source>Check</source><comment>noun</comment>
  <translation>判定</translation></message>
<message><source>Check a skill</source>
  <translation>技能ロール</translation></message>
<message><source>Check, with 1% criticals and fumbles</source>
  <translation>判定（クリティカル・ファンブル1%）</translation></message>
<message><source>Check, with 5% criticals and fumbles</source>
  <translation>判定（クリティカル・ファンブル5%）</translation></message>
<message><source>Checking the sheets…</source>
  <translation>シートを確認中…</translation></message>
<message><source>Checks</source>
  <translation>判定</translation></message>
<message><source>Checks</source><comment>how many</comment>
  <translation>判定数</translation></message>
<message><source>Checks</source><comment>of a pool</comment>
  <translation>判定</translation></message>
<message><source>Choose</source>
  <translation>選んでください</translation></message>
<message><source>Choose a card, and open its reasons</source>
  <translation>ログのカードを選ぶ／内訳を開く</translation></message>
<message><source>Choose a character first, or give the SAN, as in sc 1/1D6 60.</source>
  <translation>先にキャラクターを選ぶか、sc 1/1D6 60 のようにSANを指定してください。</translation></message>
<message><source>Choose a folder for the sheets</source>
  <translation>シートを保存するフォルダーを選択</translation></message>
<message><source>Choose a picture…</source>
  <translation>画像を選ぶ…</translation></message>
<message><source>Choose a skill first.</source>
  <translation>先に技能を選んでください。</translation></message>
<message><source>Choose a template first.</source>
  <translation>先にテンプレートを選んでください。</translation></message>
<message><source>Choose a virtue and a vice…</source>
  <translation>美徳と悪徳を選ぶ…</translation></message>
<message><source>Choose an action</source>
  <translation>行動を選ぶ</translation></message>
<message><source>Choose an occupation skill</source>
  <translation>職業技能を選ぶ</translation></message>
<message><source>Choose from 1 to {count} of these.</source>
  <translation>選ぶ数は1〜{count}で指定してください。</translation></message>
<message><source>Choose one extra skill from each of the year's lists.</source>
  <translation>追加技能を各リストから1つずつ選んでください。</translation></message>
<message><source>Choose skills ({count})</source>
  <translation>技能を選ぶ（{count}）</translation></message>
<message><source>Choose two different characteristics that have been rolled.</source>
  <translation>ロール済みの異なる能力値を2つ選んでください。</translation></message>
<message><source>Choose up to {count} different skills.</source>
  <translation>別々の技能を{count}個まで選んでください。</translation></message>
<message><source>Chosen from {options}</source>
  <translation>候補：{options}</translation></message>
<message><source>Clear the jam</source>
  <translation>弾詰まりを直す</translation></message>
<message><source>Clear the points</source>
  <translation>ポイントをリセット</translation></message>
<message><source>Click a cell and type. An emptied label is removed.</source>
  <translation>マスをクリックして入力します。空にすると消えます。</translation></message>
<message><source>Click a cell to move to</source>
  <translation>移動先のマスをクリックしてください</translation></message>
<message><source>Click a damaged box to heal it.</source>
  <translation>傷のあるマスをクリックすると回復します。</translation></message>
<message><source>Click a link to roll; with Shift, for the whole party. Alt+click edits it.</source>
  <translation>リンクをクリックでロール、Shift+クリックで全員分。Alt+クリックで編集。</translation></message>
<message><source>Click an attribute, then a skill or a second attribute.</source>
  <translation>能力値をクリックし、続けて技能か2つ目の能力値をクリックします。</translation></message>
<message><source>Click the die to roll, or the number to change it.</source>
  <translation>ダイスをクリックすると判定、数値をクリックすると変更できます。</translation></message>
<message><source>Click to add it to the pool. Right-click for more.</source>
  <translation>クリックでプールに加えます。右クリックでその他の操作。</translation></message>
<message><source>Click to change.</source>
  <translation>クリックで切り替えます。</translation></message>
<message><source>Click to choose a picture or a colour, or drop a picture here</source>
  <translation>クリックで画像や色を選択。画像のドロップもできます</translation></message>
<message><source>Click to put it back in working order</source>
  <translation>クリックで使える状態に戻します</translation></message>
<message><source>Click to roll. Right-click to change or remove.</source>
  <translation>クリックでロール、右クリックで変更・削除。</translation></message>
<message><source>Click to switch on or off.</source>
  <translation>クリックでオン・オフを切り替えます。</translation></message>
<message><source>Close</source>
  <translation>閉じる</translation></message>
<message><source>Close and go to the start page</source>
  <translation>閉じてスタート画面へ</translation></message>
<message><source>Close the player screen</source>
  <translation>プレイヤー画面を閉じる</translation></message>
<message><source>Combat</source>
  <translation>戦闘</translation></message>
<message><source>Combat</source><comment>skill category</comment>
  <translation>戦闘技能</translation></message>
<message><source>Combat has its own criticals and fumbles</source>
  <translation>戦闘中はクリティカルとファンブルの範囲を変える</translation></message>
<message><source>Combined roll, 1%: CBR(70,30)</source>
  <translation>組み合わせロール（1%）：CBR(70,30)</translation></message>
<message><source>Combined roll, 5%: CBRB(70,30)</source>
  <translation>組み合わせロール（5%）：CBRB(70,30)</translation></message>
<message><source>Command</source>
  <translation>コマンド</translation></message>
<message><source>Comment</source>
  <translation>コメント</translation></message>
<message><source>Common specialisations, so that each is one skill in every language. Sheets may add any other.</source>
  <translation>よく使う専門分野です。どの言語で書いても同じ技能として扱います。シートにはほかの分野も追加できます。</translation></message>
<message><source>Compact turn order</source>
  <translation>行動順をコンパクトに表示</translation></message>
<message><source>Completions</source>
  <translation>入力候補</translation></message>
<message><source>Concept</source>
  <translation>コンセプト</translation></message>
<message><source>Conditions</source>
  <translation>状態</translation></message>
<message><source>Convert and import</source>
  <translation>変換して読み込む</translation></message>
<message><source>Copied</source>
  <translation>コピーしました</translation></message>
<message><source>Copied {name}.</source>
  <translation>{name}をコピーしました。</translation></message>
<message><source>Copied {name}. Paste into a piece's chat palette.</source>
  <translation>{name}をコピーしました。駒のチャットパレットに貼り付けてください。</translation></message>
<message><source>Copied {name}. Paste onto the board in CCFOLIA.</source>
  <translation>{name}をコピーしました。ココフォリアの盤面に貼り付けてください。</translation></message>
<message><source>Copied {name}. Send it to the dice bot.</source>
  <translation>{name}をコピーしました。ダイスボットに送信してください。</translation></message>
<message><source>Copied.</source>
  <translation>コピーしました。</translation></message>
<message><source>Copy</source>
  <translation>コピー</translation></message>
<message><source>Copy as</source>
  <translation>形式を選んでコピー</translation></message>
<message><source>Copy as text</source>
  <translation>テキストとしてコピー</translation></message>
<message><source>Corrected</source>
  <translation>修正済み</translation></message>
<message><source>Cost</source>
  <translation>消費</translation></message>
<message><source>Cost</source><comment>printed sheet</comment>
  <translation>コスト</translation></message>
<message><source>Cost of First Aid</source>
  <translation>応急手当の消費AP</translation></message>
<message><source>Cost of a dearer step</source>
  <translation>割高な1段階のコスト</translation></message>
<message><source>Cost of a dodge</source>
  <translation>回避の消費AP</translation></message>
<message><source>Cost of a full move</source>
  <translation>全力移動の消費AP</translation></message>
<message><source>Cost of a move</source>
  <translation>移動の消費AP</translation></message>
<message><source>Cost of an attack or a parry</source>
  <translation>攻撃・受け流しの消費AP</translation></message>
<message><source>Cost of any other action</source>
  <translation>その他の行動の消費AP</translation></message>
<message><source>Cost of changing a magazine</source>
  <translation>弾倉交換の消費AP</translation></message>
<message><source>Cost of difficult terrain</source>
  <translation>悪路の移動コスト</translation></message>
<message><source>Cost of fleeing</source>
  <translation>逃走の消費AP</translation></message>
<message><source>Cost of loading a cartridge</source>
  <translation>装填1発あたりの消費AP</translation></message>
<message><source>Cost of other treatment</source>
  <translation>その他の治療の消費AP</translation></message>
<message><source>Cost of readying or sheathing a weapon</source>
  <translation>武器の準備・納刀の消費AP</translation></message>
<message><source>Could not be checked</source>
  <translation>確認できなかった点</translation></message>
<message><source>Count SAN losses afresh</source>
  <translation>SAN喪失の累計をリセット</translation></message>
<message><source>Count the sheet as it is now against the points of creation again.</source>
  <translation>現在のシートを、あらためて作成ポイントで数え直します。</translation></message>
<message><source>Count undone rolls too</source>
  <translation>元に戻したロールも数える</translation></message>
<message><source>Counts the skills that are chosen or have occupation points. 0 means no limit.</source>
  <translation>選択した技能と職業ポイントを振った技能を数えます。0なら無制限です。</translation></message>
<message><source>Cover</source><comment>combat</comment>
  <translation>かばう</translation></message>
<message><source>Cover all</source>
  <translation>すべて隠す</translation></message>
<message><source>Create</source>
  <translation>作成</translation></message>
<message><source>Creation</source>
  <translation>作成ガイド</translation></message>
<message><source>Creation rolls</source>
  <translation>作成時のロール</translation></message>
<message><source>Criminal</source>
  <translation>犯罪者</translation></message>
<message><source>Critical</source>
  <translation>クリティカル</translation></message>
<message><source>Critical in combat up to</source>
  <translation>戦闘中のクリティカル上限</translation></message>
<message><source>Critical up to</source>
  <translation>クリティカルの上限</translation></message>
<message><source>Cthulhu Mythos</source>
  <translation>クトゥルフ神話</translation></message>
<message><source>Ctrl+Enter. Faces already typed are kept.</source>
  <translation>Ctrl+Enter。入力済みの出目はそのまま使います。</translation></message>
<message><source>Ctrl+V makes a note of the text that you have copied.</source>
  <translation>コピーした文章は、Ctrl+Vでそのままメモになります。</translation></message>
<message><source>Cured</source>
  <translation>完治</translation></message>
<message><source>Cylinder</source>
  <translation>回転式</translation></message>
<message><source>DC {difficulty}, margin {margin}</source>
  <translation>難易度{difficulty}、差{margin}</translation></message>
<message><source>DEX lost to a leg wound</source>
  <translation>足の負傷によるDEX減少</translation></message>
<message><source>Damage</source>
  <translation>ダメージ</translation></message>
<message><source>Damage at far range</source>
  <translation>遠距離のダメージ</translation></message>
<message><source>Damage at middle range</source>
  <translation>中距離のダメージ</translation></message>
<message><source>Damage bonus</source>
  <translation>ダメージ・ボーナス</translation></message>
<message><source>Damage cap</source>
  <translation>ダメージ上限</translation></message>
<message><source>Damage cap: {working} = {total}</source>
  <translation>ダメージ上限：{working} = {total}</translation></message>
<message><source>Damage from strangling</source>
  <translation>首絞めのダメージ</translation></message>
<message><source>Damage is capped at {cap}</source>
  <translation>ダメージは上限の{cap}まで</translation></message>
<message><source>Damage of a grapple that injures</source>
  <translation>組み付きで与えるダメージ</translation></message>
<message><source>Damage of {weapon}</source>
  <translation>{weapon}のダメージ</translation></message>
<message><source>Damage that it takes</source>
  <translation>受けるダメージ</translation></message>
<message><source>Damage {amount}</source>
  <translation>ダメージ {amount}</translation></message>
<message><source>Damaged</source>
  <translation>破損</translation></message>
<message><source>Dark</source>
  <translation>ダーク</translation></message>
<message><source>Date</source>
  <translation>日付</translation></message>
<message><source>Day</source><comment>of the game</comment>
  <translation>何日目</translation></message>
<message><source>Day {day}, {time}</source>
  <translation>{day}日目 {time}</translation></message>
<message><source>Days in a month</source>
  <translation>1か月の日数</translation></message>
<message><source>Dead</source>
  <translation>死亡</translation></message>
<message><source>Dead or gone for good. The steps pass them by.</source>
  <translation>死亡や永久的狂気で続けられない探索者です。終了処理の対象から外します。</translation></message>
<message><source>Debt</source>
  <translation>借金</translation></message>
<message><source>Declarations</source>
  <translation>行動宣言</translation></message>
<message><source>Declare</source>
  <translation>宣言</translation></message>
<message><source>Declare another action</source>
  <translation>行動を追加で宣言する</translation></message>
<message><source>Decline</source>
  <translation>受け取らない</translation></message>
<message><source>Decline due: {count}</source>
  <translation>加齢の減少が残り{count}</translation></message>
<message><source>Decline is counted from the age of</source>
  <translation>加齢による減少を数え始める年齢</translation></message>
<message><source>Decline with age</source>
  <translation>加齢による減少</translation></message>
<message><source>Defence for one willpower</source>
  <translation>意志力1点で得る防御</translation></message>
<message><source>Defence is the lowest of these.</source>
  <translation>このうち最も低い値が防御になります。</translation></message>
<message><source>Defence lost for each attack suffered</source>
  <translation>攻撃を受けるごとに減る防御</translation></message>
<message><source>Delete</source>
  <translation>削除</translation></message>
<message><source>Delete this map</source>
  <translation>このマップを削除</translation></message>
<message><source>Deleted “{name}”. Undo brings it back.</source>
  <translation>「{name}」を削除しました。「元に戻す」で戻せます。</translation></message>
<message><source>Derived values</source>
  <translation>副次能力値</translation></message>
<message><source>Destination</source>
  <translation>移動先</translation></message>
<message><source>Detachable</source>
  <translation>脱着式</translation></message>
<message><source>Details…</source>
  <translation>詳細…</translation></message>
<message><source>Dexterity+Athletics, or .ww7</source>
  <translation>敏捷+運動 や .ww7</translation></message>
<message><source>Dice</source>
  <translation>ダイス</translation></message>
<message><source>Dice</source><comment>how many</comment>
  <translation>ダイス数</translation></message>
<message><source>Dice added by a chance die need a 10 too</source>
  <translation>チャンスダイスの振り足しも10のみ成功</translation></message>
<message><source>Dice bot string (.st)</source>
  <translation>ダイスボット用文字列（.st）</translation></message>
<message><source>Dice command</source>
  <translation>ダイスコマンド</translation></message>
<message><source>Dice for a specialty</source>
  <translation>専門で増えるダイス</translation></message>
<message><source>Dice for one willpower</source>
  <translation>意志力1点で増えるダイス</translation></message>
<message><source>Dice lost for each range past the first</source>
  <translation>射程を超えるごとに減るダイス</translation></message>
<message><source>Dice or a number, such as 1D6+2. Leave a field empty for no reward.</source>
  <translation>「1D6+2」のようにダイスか数値を入力します。空欄は報酬なしです。</translation></message>
<message><source>Dice pool</source>
  <translation>ダイスプール</translation></message>
<message><source>Dice statistics</source>
  <translation>ダイスの統計</translation></message>
<message><source>Dice statistics…</source>
  <translation>ダイスの統計…</translation></message>
<message><source>Dice tumble</source>
  <translation>ダイスのアニメーション</translation></message>
<message><source>Dies in {time} unless healed to 1 HP</source>
  <translation>HPが1に戻らなければ{time}後に死亡</translation></message>
<message><source>Difficult terrain costs more.</source>
  <translation>悪路では余分にマス数がかかります。</translation></message>
<message><source>Disarm</source>
  <translation>武器を奪う</translation></message>
<message><source>Discard</source>
  <translation>破棄</translation></message>
<message><source>Discard the changes?</source>
  <translation>変更を破棄しますか？</translation></message>
<message><source>Distance</source>
  <translation>距離</translation></message>
<message><source>Distance (m)</source>
  <translation>距離（m）</translation></message>
<message><source>Do it</source>
  <translation>実行</translation></message>
<message><source>Dodged</source>
  <translation>回避された</translation></message>
<message><source>Dodges in a round</source>
  <translation>1ラウンドの回避回数</translation></message>
<message><source>Does not cover</source>
  <translation>かばわない</translation></message>
<message><source>Done</source>
  <translation>完了</translation></message>
<message><source>Down</source>
  <translation>切り捨て（小さい方へ）</translation></message>
<message><source>Drag a character here from the list on the left, or press Ctrl+M.</source>
  <translation>左の一覧からキャラクターをドラッグするか、Ctrl+Mを押してください。</translation></message>
<message><source>Drag or use the arrow keys; Shift selects several.</source>
  <translation>コマはドラッグか矢印キーで移動、Shiftで複数選択。</translation></message>
<message><source>Drag or use the arrow keys; Shift selects several. Drag the ground to pan, scroll to zoom.</source>
  <translation>コマはドラッグか矢印キーで移動、Shiftで複数選択。床をドラッグでスクロール、ホイールでズーム。</translation></message>
<message><source>Drag to measure.</source>
  <translation>ドラッグで距離を測ります。</translation></message>
<message><source>Drag to paint. Start on paint to erase it. Shift fills a rectangle.</source>
  <translation>ドラッグで塗ります。塗ったマスから始めると消去、Shiftで長方形。</translation></message>
<message><source>Driven insane by the Mythos</source>
  <translation>神話的恐怖で発狂</translation></message>
<message><source>Drop the fraction</source>
  <translation>切り捨て（0に近い方へ）</translation></message>
<message><source>Drops anything it holds</source>
  <translation>持っている物を落とす</translation></message>
<message><source>Drops {weapon}</source>
  <translation>{weapon}を落とす</translation></message>
<message><source>Duplicate</source>
  <translation>複製</translation></message>
<message><source>Duplicate this map</source>
  <translation>このマップを複製</translation></message>
<message><source>Durability</source>
  <translation>耐久力</translation></message>
<message><source>Dying</source>
  <translation>瀕死</translation></message>
<message><source>EDU for a good year</source>
  <translation>実りある年のEDU上昇</translation></message>
<message><source>EDU for age</source>
  <translation>年齢によるEDU</translation></message>
<message><source>Each die comes to {totals}</source>
  <translation>各ダイスの合計：{totals}</translation></message>
<message><source>Each die that shows this or more adds a die, without end. 11 means never.</source>
  <translation>この出目以上のダイス1個につき1個振り足します（回数制限なし）。11なら振り足しなし。</translation></message>
<message><source>Each die that shows this or more is one success.</source>
  <translation>この出目以上のダイス1個につき成功数1です。</translation></message>
<message><source>Each film that you end is listed here.</source>
  <translation>終了した映画がここに並びます。</translation></message>
<message><source>Each full span of this many years above the minimum age adds 1 EDU.</source>
  <translation>最低年齢をこの年数上回るごとにEDUが1上がります。</translation></message>
<message><source>Each full span of this many years takes 1 from a characteristic of the player's choice.</source>
  <translation>この年数ごとに、プレイヤーが選んだ能力値が1下がります。</translation></message>
<message><source>Each mark is one roll: a D100 over the skill raises it. Click a mark to strike it.</source>
  <translation>チェック1つにつき1回、1D100が技能値を上回れば成長します。チェックはクリックで取り消せます。</translation></message>
<message><source>Each month takes one treatment roll.</source>
  <translation>1か月ごとに治療の判定を1回行います。</translation></message>
<message><source>Each one that you end is listed here.</source>
  <translation>終了したシナリオがここに並びます。</translation></message>
<message><source>Each rerolls one characteristic, and an undone roll counts too. 99 means no limit.</source>
  <translation>1回につき能力値1つを振り直します。元に戻したロールも数えます。99なら無制限です。</translation></message>
<message><source>Each side's changes are kept. Where they clash, the {referee}'s stands.</source>
  <translation>双方の変更を残します。食い違う箇所は{referee}側を優先します。</translation></message>
<message><source>Each sub-skill of these has a rank of its own.</source>
  <translation>これらは下位技能ごとにランクを持ちます。</translation></message>
<message><source>Each trait can be shown once a scene</source>
  <translation>特性ごとに1シーン1回使える</translation></message>
<message><source>Each year is one roll of {dice}. From {good} it is a good year, which adds EDU and more skills. The skills are chosen after the roll.</source>
  <translation>1年ごとに{dice}を振ります。{good}以上なら実りある年となり、EDUが上がって伸ばせる技能も増えます。技能は振ったあとに選びます。</translation></message>
<message><source>Earned a growth mark</source>
  <translation>成長チェックを獲得</translation></message>
<message><source>Earned a growth mark, hidden from players until the end</source>
  <translation>成長チェックを獲得（シナリオ終了まで非公開）</translation></message>
<message><source>Earned by</source>
  <translation>獲得理由</translation></message>
<message><source>Edit</source>
  <translation>編集</translation></message>
<message><source>Edit a copy</source>
  <translation>コピーして編集</translation></message>
<message><source>Edit the house rules…</source>
  <translation>ハウスルールを編集…</translation></message>
<message><source>Effect</source>
  <translation>効果</translation></message>
<message><source>Empty the bin</source>
  <translation>ごみ箱を空にする</translation></message>
<message><source>Encounters with the Mythos</source>
  <translation>遭遇した神話的存在</translation></message>
<message><source>End the fight</source>
  <translation>戦闘終了</translation></message>
<message><source>End the film</source>
  <translation>映画を終える</translation></message>
<message><source>End the scenario</source>
  <translation>シナリオを終了</translation></message>
<message><source>End the turn</source>
  <translation>手番を終える</translation></message>
<message><source>End this condition</source>
  <translation>この状態を解除</translation></message>
<message><source>End this film and begin the next. Virtues can give willpower again.</source>
  <translation>この映画を終えて次を始めます。美徳で再び意志力を回復できます。</translation></message>
<message><source>Ending of the scenario</source>
  <translation>シナリオの終了処理</translation></message>
<message><source>Enemies</source>
  <translation>敵</translation></message>
<message><source>Energy pools</source>
  <translation>エネルギープール</translation></message>
<message><source>Enter</source><comment>key</comment>
  <translation>Enterキー</translation></message>
<message><source>Enter the picture's cells across above, or nudge these with the arrow keys.</source>
  <translation>画像の横のマス数を上に入力するか、下の欄を矢印キーで微調整します。</translation></message>
<message><source>Entered by hand</source>
  <translation>手入力</translation></message>
<message><source>Entry</source><comment>of the log</comment>
  <translation>内容</translation></message>
<message><source>Equal DEX: the lower roll goes first</source>
  <translation>DEX同値：出目の低い方が先</translation></message>
<message><source>Equipment</source>
  <translation>装備</translation></message>
<message><source>Every face would add another die, so this roll would never end.</source>
  <translation>どの出目でも振り足しになるため、ロールが終わりません。</translation></message>
<message><source>Every roll asks for the faces of your own dice.</source>
  <translation>ロールのたびに、手元のダイスの出目を入力します。</translation></message>
<message><source>Every roll is logged already. To save them, choose File → Export the log.</source>
  <translation>ロールはすべて自動でログに残ります。保存するには「ファイル → ログを書き出す」を選んでください。</translation></message>
<message><source>Every roll stays on the sheet for the KP to see, even if it is undone.</source>
  <translation>ロールは元に戻してもすべてシートに残り、KPが確認できます。</translation></message>
<message><source>Every setting was reset.</source>
  <translation>すべての設定を元のルールに戻しました。</translation></message>
<message><source>Every skill with its base value. Any of its names can be typed in the dice tray.</source>
  <translation>技能とその初期値の一覧です。どの名前でもダイストレイに入力できます。</translation></message>
<message><source>Everyone</source>
  <translation>全員</translation></message>
<message><source>Everyone has finished declaring</source>
  <translation>全員の宣言を終える</translation></message>
<message><source>Everyone in the roster is fighting</source>
  <translation>一覧の全員が戦闘に参加しています</translation></message>
<message><source>Everyone on the map</source>
  <translation>マップ上の全員</translation></message>
<message><source>Everything, with the secret rolls. Do not hand it to players.</source>
  <translation>シークレットのロールを含むすべての記録です。プレイヤーには渡さないでください。</translation></message>
<message><source>Expected</source>
  <translation>期待値</translation></message>
<message><source>Exploration</source><comment>skill category</comment>
  <translation>探索技能</translation></message>
<message><source>Export</source>
  <translation>書き出す</translation></message>
<message><source>Export as</source>
  <translation>形式を選んで書き出す</translation></message>
<message><source>Export for players</source>
  <translation>プレイヤー向けに書き出す</translation></message>
<message><source>Export for players…</source>
  <translation>プレイヤー向けに書き出す…</translation></message>
<message><source>Export the log</source>
  <translation>ログの書き出し</translation></message>
<message><source>Export the log…</source>
  <translation>ログを書き出す…</translation></message>
<message><source>Export the rules…</source>
  <translation>ルールを書き出す…</translation></message>
<message><source>Extra damage to the head</source>
  <translation>頭部への追加ダメージ</translation></message>
<message><source>Faces that were corrected by hand never count.</source>
  <translation>手で修正した出目は数えません。</translation></message>
<message><source>Failure</source>
  <translation>失敗</translation></message>
<message><source>Fall unconscious</source>
  <translation>気絶する</translation></message>
<message><source>Families of sub-skills</source>
  <translation>下位技能を持つ技能</translation></message>
<message><source>Family and friends</source>
  <translation>家族と友人</translation></message>
<message><source>Far range (m)</source>
  <translation>遠距離（m）</translation></message>
<message><source>Feat points</source>
  <translation>特技ポイント</translation></message>
<message><source>Feats</source>
  <translation>特技</translation></message>
<message><source>Feats and powers</source>
  <translation>特技と能力</translation></message>
<message><source>Fewest traits</source>
  <translation>特性の最少数</translation></message>
<message><source>Fil&amp;m</source>
  <translation>映画(&amp;M)</translation></message>
<message><source>Files of type:</source>
  <translation>ファイルの種類:</translation></message>
<message><source>Film</source>
  <translation>映画</translation></message>
<message><source>Film begun: {title}</source>
  <translation>映画開始：{title}</translation></message>
<message><source>Film ended: {title}</source>
  <translation>映画終了：{title}</translation></message>
<message><source>Film title</source>
  <translation>映画のタイトル</translation></message>
<message><source>Film {number}</source>
  <translation>映画{number}</translation></message>
<message><source>Film {number}, begun on {date}</source>
  <translation>映画{number}（{date} 開始）</translation></message>
<message><source>Film: {title}</source>
  <translation>映画：{title}</translation></message>
<message><source>Find a row</source>
  <translation>行を検索</translation></message>
<message><source>Finish</source>
  <translation>完了</translation></message>
<message><source>Finish</source><comment>scenario</comment>
  <translation>終了</translation></message>
<message><source>Finish creation</source>
  <translation>作成を完了</translation></message>
<message><source>Finish declaring</source>
  <translation>宣言を終える</translation></message>
<message><source>Finish the scenario</source>
  <translation>記録して終了</translation></message>
<message><source>Firearm</source>
  <translation>火器</translation></message>
<message><source>Firearms</source>
  <translation>火器</translation></message>
<message><source>First extra skill of a good year</source>
  <translation>実りある年の追加技能1</translation></message>
<message><source>First scenario</source>
  <translation>初参加</translation></message>
<message><source>First-aid kit</source><comment>combat</comment>
  <translation>救急セット</translation></message>
<message><source>First-aid kits help</source>
  <translation>救急セットの効果を使う</translation></message>
<message><source>Fit the map</source>
  <translation>全体を表示</translation></message>
<message><source>Fixed</source><comment>magazine</comment>
  <translation>固定式</translation></message>
<message><source>Flee</source>
  <translation>逃走</translation></message>
<message><source>Focused dodge</source>
  <translation>集中回避</translation></message>
<message><source>Fog</source>
  <translation>霧</translation></message>
<message><source>Follow my zoom</source>
  <translation>手元の表示範囲に合わせる</translation></message>
<message><source>Follow the system</source>
  <translation>システムに合わせる</translation></message>
<message><source>For a character with no intact box.</source>
  <translation>無傷のマスがないキャラクターが対象です。</translation></message>
<message><source>For a player: make a sheet under your table's rules.</source>
  <translation>プレイヤー向け。
卓のルールでシートを作ります。</translation></message>
<message><source>For a student who plays only at this table, with the KP's consent.</source>
  <translation>この卓専用の大学生が、KPの同意を得て行えます。</translation></message>
<message><source>For an opposed check, pick a pool on the sheet and an opponent beneath it.</source>
  <translation>対抗判定は、シートでプールを選び、その下で相手を選んでください。</translation></message>
<message><source>For attributes, feats and languages alike.</source>
  <translation>能力値・特技・言語に共通です。</translation></message>
<message><source>For counting indefinite insanity down on the game clock.</source>
  <translation>ゲーム内時刻で不定の狂気の残りを数えるのに使います。</translation></message>
<message><source>For each fighter.</source>
  <translation>戦闘参加者1人あたりの数です。</translation></message>
<message><source>For everyone</source>
  <translation>全員に</translation></message>
<message><source>For everyone who is ticked on the Party tab</source>
  <translation>「パーティー」タブでチェックした全員が対象です</translation></message>
<message><source>For firearms only.</source>
  <translation>火器にだけ適用します。</translation></message>
<message><source>For interference</source>
  <translation>干渉行動</translation></message>
<message><source>For those ticked</source>
  <translation>一括操作</translation></message>
<message><source>For what</source><comment>in a ledger</comment>
  <translation>内容</translation></message>
<message><source>For whoever runs the game: characters, dice and maps in one file.</source>
  <translation>KP・ST向け。
キャラクター、ダイス、マップを
1つのファイルにまとめます。</translation></message>
<message><source>Format</source>
  <translation>形式</translation></message>
<message><source>Free attribute points</source>
  <translation>能力値の自由ポイント</translation></message>
<message><source>Free skill points</source>
  <translation>技能の自由ポイント</translation></message>
<message><source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3.</source>
  <translation>MITライセンスのフリーソフトウェアです。QtとPySide6をLGPL 3のもとで使用しています。</translation></message>
<message><source>From the categories</source>
  <translation>選べる分類</translation></message>
<message><source>From the skills</source>
  <translation>選べる技能</translation></message>
<message><source>From then on, what is gained is not counted against the points of creation.</source>
  <translation>以後の成長は作成ポイントに数えません。</translation></message>
<message><source>From this on, the reason must be a professional's training. 0 means never.</source>
  <translation>この値以上では、専門的な訓練を理由とする必要があります。0なら不要です。</translation></message>
<message><source>Full</source><comment>damage bonus</comment>
  <translation>そのまま加える</translation></message>
<message><source>Full damage</source>
  <translation>通常のダメージ</translation></message>
<message><source>Full move</source>
  <translation>全力移動</translation></message>
<message><source>Full sheet</source>
  <translation>詳細シート</translation></message>
<message><source>Fumble</source>
  <translation>ファンブル</translation></message>
<message><source>Fumble and malfunction</source>
  <translation>ファンブル・故障</translation></message>
<message><source>Fumble from</source>
  <translation>ファンブルの下限</translation></message>
<message><source>Fumble in combat from</source>
  <translation>戦闘中のファンブル下限</translation></message>
<message><source>Gain between scenarios</source>
  <translation>幕間成長の成長量</translation></message>
<message><source>Gain for each skill studied</source>
  <translation>学んだ技能ごとの上昇量</translation></message>
<message><source>Gain from a critical</source>
  <translation>クリティカルによる成長量</translation></message>
<message><source>Gain from a fumble</source>
  <translation>ファンブルによる成長量</translation></message>
<message><source>Gain from a special</source>
  <translation>スペシャルによる成長量</translation></message>
<message><source>Gain from a success</source>
  <translation>成功による成長量</translation></message>
<message><source>Gain from a success at base value</source>
  <translation>初期値成功による成長量</translation></message>
<message><source>Gain in {skill}</source>
  <translation>{skill}の成長量</translation></message>
<message><source>Game clock</source>
  <translation>ゲーム内時刻</translation></message>
<message><source>Game time</source>
  <translation>ゲーム内の時間</translation></message>
<message><source>Garden</source><comment>lane</comment>
  <translation>花園</translation></message>
<message><source>Get up</source>
  <translation>立ち上がる</translation></message>
<message><source>Give a skill's name and its chance, as in Listen 50, not “{text}”.</source>
  <translation>「聞き耳50」のように技能名と成功率を書いてください。「{text}」は読めません。</translation></message>
<message><source>Give an ordinary reason at any value</source>
  <translation>どの値でも通常の理由でよい</translation></message>
<message><source>Give at least two things to choose from, as in choice[a,b].</source>
  <translation>choice[a,b] のように、選択肢を2つ以上指定してください。</translation></message>
<message><source>Give the NPC a name.</source>
  <translation>NPCに名前を付けてください。</translation></message>
<message><source>Give the condition a name.</source>
  <translation>状態の名前を入力してください。</translation></message>
<message><source>Give the damage as dice or a number, such as 1D6.</source>
  <translation>ダメージを 1D6 のようにダイスか数値で入力してください。</translation></message>
<message><source>Give the field a heading.</source>
  <translation>項目の見出しを入力してください。</translation></message>
<message><source>Give the loss on a success and on a failure, as in 1/1D6.</source>
  <translation>成功時と失敗時の喪失量を 1/1D6 のように入力してください。</translation></message>
<message><source>Give the rewards</source>
  <translation>報酬を与える</translation></message>
<message><source>Give the skill a name.</source>
  <translation>技能の名前を入力してください。</translation></message>
<message><source>Give the weapon a name.</source>
  <translation>武器の名前を入力してください。</translation></message>
<message><source>Give {name} a price and a quantity first.</source>
  <translation>先に{name}の価格と個数を入力してください。</translation></message>
<message><source>Go on editing</source>
  <translation>編集を続ける</translation></message>
<message><source>Go on with the ending</source>
  <translation>終了処理を続ける</translation></message>
<message><source>Go past the limit</source>
  <translation>制限を超えて振り直す</translation></message>
<message><source>Go to a link, and roll it</source>
  <translation>リンクへ移動／ロール</translation></message>
<message><source>Go to the guide's next step</source>
  <translation>作成ガイドの次のステップへ</translation></message>
<message><source>Go to the next control, or to the next pane</source>
  <translation>次の項目／次の領域へ移動</translation></message>
<message><source>Go to the next round now</source>
  <translation>すぐに次のラウンドへ進む</translation></message>
<message><source>Gr.</source><comment>skill points</comment>
  <translation>成長</translation></message>
<message><source>Green</source>
  <translation>緑</translation></message>
<message><source>Grey</source>
  <translation>灰</translation></message>
<message><source>Grid starts from the left</source>
  <translation>グリッドの左端の位置</translation></message>
<message><source>Grid starts from the top</source>
  <translation>グリッドの上端の位置</translation></message>
<message><source>Groups of settings</source>
  <translation>設定の分類</translation></message>
<message><source>Grows</source>
  <translation>成長</translation></message>
<message><source>Grows on a roll over {value}</source>
  <translation>出目が{value}を上回れば成長</translation></message>
<message><source>Growth</source>
  <translation>成長</translation></message>
<message><source>Growth</source><comment>skill points</comment>
  <translation>成長</translation></message>
<message><source>Growth and other points count towards no budget: {skills}.</source>
  <translation>成長分とその他の加算はポイントの計算に含みません：{skills}。</translation></message>
<message><source>Growth between scenarios</source>
  <translation>幕間成長</translation></message>
<message><source>Growth is rolled</source>
  <translation>成長判定のタイミング</translation></message>
<message><source>Growth marks</source>
  <translation>成長チェック</translation></message>
<message><source>Growth roll</source>
  <translation>成長判定</translation></message>
<message><source>Growth roll for a skill</source>
  <translation>技能の成長判定</translation></message>
<message><source>Growth roll: {skill}</source>
  <translation>成長判定：{skill}</translation></message>
<message><source>Growth rolls</source>
  <translation>成長判定</translation></message>
<message><source>Growth rolls between scenarios</source>
  <translation>幕間成長の判定回数</translation></message>
<message><source>Guides</source>
  <translation>ガイド</translation></message>
<message><source>HP healed</source>
  <translation>HPの回復量</translation></message>
<message><source>HP healed in a week of rest</source>
  <translation>1週間の休養で回復するHP</translation></message>
<message><source>HP healed with a kit</source>
  <translation>救急セット使用時の回復量</translation></message>
<message><source>HP regained each round</source>
  <translation>毎ラウンド回復するHP</translation></message>
<message><source>Half</source><comment>damage bonus</comment>
  <translation>半分を加える</translation></message>
<message><source>Half a damage bonus rounds up</source>
  <translation>ダメージ・ボーナスの半分は切り上げ</translation></message>
<message><source>Half damage</source>
  <translation>ダメージ半減</translation></message>
<message><source>Halve a skill when no specialty fits</source>
  <translation>専門が当てはまらなければ技能を半分にする</translation></message>
<message><source>Hand in</source>
  <translation>提出</translation></message>
<message><source>Hand in anyway…</source>
  <translation>このまま提出…</translation></message>
<message><source>Hand to hand</source>
  <translation>近接戦闘</translation></message>
<message><source>Handout</source><comment>note</comment>
  <translation>資料</translation></message>
<message><source>Handout</source><comment>rules</comment>
  <translation>ルールのまとめ</translation></message>
<message><source>Handout for the players</source>
  <translation>プレイヤー向けの資料</translation></message>
<message><source>Handout shown: {title}</source>
  <translation>資料を表示：{title}</translation></message>
<message><source>Handout…</source><comment>rules</comment>
  <translation>ルールのまとめ…</translation></message>
<message><source>Has already acted in this round</source>
  <translation>このラウンドは行動済みです</translation></message>
<message><source>Has already grown since the last scenario</source>
  <translation>前回のシナリオ以降、すでに幕間成長しています</translation></message>
<message><source>Has growth marks, but is not in the cast.</source>
  <translation>成長チェックがありますが、参加者に入っていません。</translation></message>
<message><source>Has not finished a scenario yet</source>
  <translation>通過したシナリオがまだありません</translation></message>
<message><source>Head</source><comment>combat</comment>
  <translation>頭狙い</translation></message>
<message><source>Heading</source>
  <translation>見出し</translation></message>
<message><source>Heal</source>
  <translation>回復</translation></message>
<message><source>Heal anyway</source>
  <translation>それでも回復する</translation></message>
<message><source>Heal every wound of those who play and are alive, and refill their willpower and energy.</source>
  <translation>生存している参加者の負傷をすべて治し、意志力とエネルギーを全回復します。</translation></message>
<message><source>Heal nothing</source>
  <translation>回復しない</translation></message>
<message><source>Healing</source>
  <translation>回復</translation></message>
<message><source>Health</source>
  <translation>生命力</translation></message>
<message><source>Held</source><comment>combat</comment>
  <translation>拘束</translation></message>
<message><source>Held by</source>
  <translation>組み付いている相手</translation></message>
<message><source>Held by {name}</source>
  <translation>{name}に組み付かれています</translation></message>
<message><source>Hell</source><comment>lane</comment>
  <translation>地獄</translation></message>
<message><source>Help</source><comment>interference</comment>
  <translation>支援</translation></message>
<message><source>Help +{amount}</source>
  <translation>支援 +{amount}</translation></message>
<message><source>Helped by</source>
  <translation>支援を受ける</translation></message>
<message><source>Hidden from players</source>
  <translation>プレイヤーに非公開</translation></message>
<message><source>Hidden: {names}</source>
  <translation>コマを非公開：{names}</translation></message>
<message><source>High school or younger</source>
  <translation>高校生以下</translation></message>
<message><source>Highest attribute at creation</source>
  <translation>作成時の能力値の上限</translation></message>
<message><source>Highest interest skill</source>
  <translation>興味技能の上限</translation></message>
<message><source>Highest skill at creation</source>
  <translation>作成時の技能上限</translation></message>
<message><source>Highest skill for a beginner</source>
  <translation>初心者の技能上限</translation></message>
<message><source>Highest skill rank at creation</source>
  <translation>作成時の技能ランクの上限</translation></message>
<message><source>Highest skill rank in play</source>
  <translation>プレイ中の技能ランクの上限</translation></message>
<message><source>Highest starting SAN, Idea, Luck and Know</source>
  <translation>初期SAN・アイデア・幸運・知識の上限</translation></message>
<message><source>Highest {highest}, total {total}</source>
  <translation>最大{highest}、合計{total}</translation></message>
<message><source>Hindered by</source>
  <translation>妨害を受ける</translation></message>
<message><source>Hindrance</source>
  <translation>妨害</translation></message>
<message><source>Hindrance −{amount}</source>
  <translation>妨害 −{amount}</translation></message>
<message><source>History</source><comment>of a character</comment>
  <translation>経歴</translation></message>
<message><source>Hit</source>
  <translation>命中</translation></message>
<message><source>Hit</source><comment>combat</comment>
  <translation>命中</translation></message>
<message><source>Hit points</source>
  <translation>耐久力（HP）</translation></message>
<message><source>Hits of the burst</source>
  <translation>連射の命中数</translation></message>
<message><source>Hold</source><comment>combat</comment>
  <translation>押さえ込む</translation></message>
<message><source>Hold on</source>
  <translation>踏みとどまる</translation></message>
<message><source>Holding on</source>
  <translation>踏みとどまり中</translation></message>
<message><source>Holds</source>
  <translation>装弾数</translation></message>
<message><source>Hours of relief from Psychoanalysis</source>
  <translation>精神分析で症状が治まる時間</translation></message>
<message><source>House &amp;rules</source>
  <translation>ハウスルール(&amp;R)</translation></message>
<message><source>House rules</source>
  <translation>ハウスルール</translation></message>
<message><source>House rules for {game}. Whatever is not listed here is played as in that game.</source>
  <translation>「{game}」のハウスルールです。ここに書かれていないことは基本ルールのとおりです。</translation></message>
<message><source>House rules of {campaign}</source>
  <translation>{campaign}のハウスルール</translation></message>
<message><source>House rules on top of {name}</source>
  <translation>「{name}」をもとにしたハウスルール</translation></message>
<message><source>How a division in a command is rounded when it has no U, R or F after it.</source>
  <translation>コマンドの割り算にU・R・Fを付けなかったときの端数処理です。</translation></message>
<message><source>How characteristics are got</source>
  <translation>能力値の決め方</translation></message>
<message><source>How far one round moves the game clock.</source>
  <translation>1ラウンドでゲーム内時刻が進む長さです。</translation></message>
<message><source>How long a success lifts indefinite insanity.</source>
  <translation>成功すると、不定の狂気がこの時間だけ治まります。</translation></message>
<message><source>How long one unit of temporary insanity lasts outside combat.</source>
  <translation>一時的狂気の1ラウンドを、戦闘以外では何分として扱うかです。</translation></message>
<message><source>How many</source>
  <translation>人数</translation></message>
<message><source>How many cells a diagonal counts as, for movement and for reach.</source>
  <translation>移動と射程で、斜め1マスを何マスと数えるかです。</translation></message>
<message><source>How many times two rolled characteristics may change places. 99 means no limit.</source>
  <translation>ロールした能力値2つを入れ替えられる回数です。99なら無制限です。</translation></message>
<message><source>How many times wealth may be rolled again. 99 means no limit.</source>
  <translation>財産を振り直せる回数です。99なら無制限です。</translation></message>
<message><source>How much more SAN can be lost before indefinite insanity strikes.</source>
  <translation>あと何点SANを失うと不定の狂気になるかを示します。</translation></message>
<message><source>How skills were learnt</source>
  <translation>技能の習得理由</translation></message>
<message><source>Iai</source><comment>combat</comment>
  <translation>居合</translation></message>
<message><source>Iai needs a sheathed sword</source>
  <translation>居合には納刀が必要です</translation></message>
<message><source>Iai strikes first</source>
  <translation>居合は先制攻撃</translation></message>
<message><source>Idea</source>
  <translation>アイデア</translation></message>
<message><source>Idea roll from a loss of</source>
  <translation>アイデアロールを行う喪失量</translation></message>
<message><source>Idea {chance}</source>
  <translation>アイデア {chance}</translation></message>
<message><source>If it is later, conditions count down until then</source>
  <translation>先の時刻なら、状態の残り時間も進める</translation></message>
<message><source>Impales</source>
  <translation>貫通</translation></message>
<message><source>Impaling weapons</source>
  <translation>貫通する武器</translation></message>
<message><source>Import</source>
  <translation>読み込む</translation></message>
<message><source>In a fight</source>
  <translation>戦闘中</translation></message>
<message><source>In a grapple</source>
  <translation>組み付き中</translation></message>
<message><source>In a grapple, a head butt's chance is multiplied by</source>
  <translation>組み付き中の頭突きの成功率の倍率</translation></message>
<message><source>In action points (AP).</source>
  <translation>APは行動ポイントのことです。</translation></message>
<message><source>In brackets: what chance predicts.</source>
  <translation>かっこ内は期待値です。</translation></message>
<message><source>In cells</source>
  <translation>マス</translation></message>
<message><source>In cells of the map. An empty field follows the rules.</source>
  <translation>マップのマス数です。空欄ならルールに従います。</translation></message>
<message><source>In combat</source>
  <translation>戦闘中</translation></message>
<message><source>In its place</source>
  <translation>代わりの技能</translation></message>
<message><source>In metres</source>
  <translation>メートル</translation></message>
<message><source>In metres, a gun reaches past its base range at a lower chance. In cells, it never does.</source>
  <translation>メートルでは、成功率を下げて基本射程の先も狙えます。マスでは狙えません。</translation></message>
<message><source>In metres. Each base range past the first halves the chance.</source>
  <translation>メートルで測るときに使います。基本射程を1つ分超えるごとに成功率が半分になります。</translation></message>
<message><source>In one round a fighter does one or the other, and may parry besides.</source>
  <translation>1ラウンドにできるのはどちらか一方です。受け流しは併用できます。</translation></message>
<message><source>In the same cell no roll is needed.</source>
  <translation>同じマスならロールは不要です。</translation></message>
<message><source>In this campaign</source>
  <translation>このキャンペーン</translation></message>
<message><source>In units. Each is one combat round, or the minutes below.</source>
  <translation>出た数1につき、戦闘中は1ラウンド、それ以外は下で決めた時間だけ続きます。</translation></message>
<message><source>In {file}: {reason}</source>
  <translation>{file}：{reason}</translation></message>
<message><source>Include what only the {referee} may see</source>
  <translation>{referee}専用の項目も含める</translation></message>
<message><source>Indefinite</source><comment>insanity</comment>
  <translation>不定</translation></message>
<message><source>Indefinite insanity</source>
  <translation>不定の狂気</translation></message>
<message><source>Indefinite insanity from a loss of (%)</source>
  <translation>不定の狂気になる喪失の割合（%）</translation></message>
<message><source>Indefinite insanity is lifted for {time}</source>
  <translation>不定の狂気が{time}のあいだ治まる</translation></message>
<message><source>Infinite Horror, D10 pools</source>
  <translation>無限恐怖・D10ダイスプール</translation></message>
<message><source>Information security</source>
  <translation>情報セキュリティ</translation></message>
<message><source>Init. {total}</source>
  <translation>イニシ{total}</translation></message>
<message><source>Initiative bonus</source>
  <translation>イニシアチブ補正</translation></message>
<message><source>Initiative is rolled from the sheet. Add to it with a sign, as in .ri+2.</source>
  <translation>イニシアチブはシートの値で振ります。補正は .ri+2 のように符号を付けてください。</translation></message>
<message><source>Injure</source>
  <translation>ダメージを与える</translation></message>
<message><source>Insane</source>
  <translation>発狂</translation></message>
<message><source>Insanity</source>
  <translation>狂気</translation></message>
<message><source>Insanity due</source>
  <translation>不定の判定待ち</translation></message>
<message><source>Installing and backups</source>
  <translation>インストールとバックアップ</translation></message>
<message><source>Int.</source><comment>skill points</comment>
  <translation>興味</translation></message>
<message><source>Interest</source><comment>skill points</comment>
  <translation>興味</translation></message>
<message><source>Interest points</source>
  <translation>興味ポイント</translation></message>
<message><source>Interest stops at {limit}</source>
  <translation>興味技能は{limit}まで</translation></message>
<message><source>Interfere</source>
  <translation>干渉</translation></message>
<message><source>Interference and Psychology</source>
  <translation>干渉と心理学</translation></message>
<message><source>Interference divisor on a critical</source>
  <translation>干渉で割る数（クリティカル）</translation></message>
<message><source>Interference divisor on a special</source>
  <translation>干渉で割る数（スペシャル）</translation></message>
<message><source>Interference divisor on a success</source>
  <translation>干渉で割る数（通常成功）</translation></message>
<message><source>Interference is allowed</source>
  <translation>干渉行動を使う</translation></message>
<message><source>Investigators</source>
  <translation>探索者</translation></message>
<message><source>Is an NPC</source>
  <translation>NPCにする</translation></message>
<message><source>Is broken</source>
  <translation>壊れる</translation></message>
<message><source>Is dropped</source>
  <translation>落とす</translation></message>
<message><source>Is not a university student</source>
  <translation>大学生ではありません</translation></message>
<message><source>Is not marked as playing only at this table</source>
  <translation>この卓専用の探索者になっていません</translation></message>
<message><source>It also settles a tie that the attributes leave.</source>
  <translation>能力値でも決まらない同値にも、このダイスを使います。</translation></message>
<message><source>It applies to the one who holds and to the one who is held.</source>
  <translation>組み付いている側にも、組み付かれている側にも適用します。</translation></message>
<message><source>It applies where traits are in use.</source>
  <translation>キャラクター特性を使う場合に適用します。</translation></message>
<message><source>It comes back when the next round begins.</source>
  <translation>次のラウンドの開始時に戻ります。</translation></message>
<message><source>It comes off the chance after any doubling.</source>
  <translation>成功率を倍にした後に引きます。</translation></message>
<message><source>It decides whether the year was a good one.</source>
  <translation>実りある年だったかどうかを決めます。</translation></message>
<message><source>It does nothing</source>
  <translation>効果なし</translation></message>
<message><source>It does nothing for indefinite insanity.</source>
  <translation>不定の狂気には効きません。</translation></message>
<message><source>It holds against one attack.</source>
  <translation>1回の攻撃に対して有効です。</translation></message>
<message><source>It holds for the character as first made.</source>
  <translation>作成時点のキャラクターに適用します。</translation></message>
<message><source>It holds what only the {referee} may see.</source>
  <translation>{referee}専用の項目が含まれています。</translation></message>
<message><source>It is a folder.</source>
  <translation>ファイルではなくフォルダーです。</translation></message>
<message><source>It is not {name}'s turn</source>
  <translation>{name}の手番ではありません</translation></message>
<message><source>It is taken once the move action is gone.</source>
  <translation>移動アクションを使い切った後に消費します。</translation></message>
<message><source>It raises Know and Own Language, and gives no new skill points.</source>
  <translation>知識と母国語は上がりますが、技能ポイントは増えません。</translation></message>
<message><source>It uses up the round, and is never lower than Dodge. Empty means no focused dodge.</source>
  <translation>そのラウンドの行動を使い切ります。回避より低くはなりません。空欄なら集中回避はありません。</translation></message>
<message><source>It uses up the round.</source>
  <translation>このラウンドはほかの行動ができません。</translation></message>
<message><source>It was not declared</source>
  <translation>宣言されていません</translation></message>
<message><source>It works offline and sends nothing anywhere.</source>
  <translation>オフラインで動作し、どこにもデータを送信しません。</translation></message>
<message><source>Item</source>
  <translation>品名</translation></message>
<message><source>Its attack turns on {name}</source>
  <translation>攻撃の対象が{name}に変わる</translation></message>
<message><source>Its name alone means the skill</source>
  <translation>分野名で振れる</translation></message>
<message><source>Its name is too long.</source>
  <translation>名前が長すぎます。</translation></message>
<message><source>Jammed</source>
  <translation>弾詰まり</translation></message>
<message><source>Jams</source>
  <translation>弾詰まり</translation></message>
<message><source>Join the parts of a pool with +, and put &gt;= before a DC.</source>
  <translation>プールの要素は + でつなぎ、DCの前には &gt;= を付けてください。</translation></message>
<message><source>KP</source>
  <translation>KP</translation></message>
<message><source>KP only</source>
  <translation>KPのみ</translation></message>
<message><source>KP's guide</source>
  <translation>KPガイド</translation></message>
<message><source>Keep</source><comment>two sheets</comment>
  <translation>残す内容</translation></message>
<message><source>Keep the film's plot and handouts here. A dice command in a note rolls with a click.</source>
  <translation>映画の筋書きや資料をここにまとめます。メモの中のダイスコマンドはクリックで振れます。</translation></message>
<message><source>Keep your scenario and handouts here. A dice command in a note rolls with a click.</source>
  <translation>シナリオや資料をここにまとめます。メモの中のダイスコマンドはクリックで振れます。</translation></message>
<message><source>Keys</source>
  <translation>キー操作</translation></message>
<message><source>Kind</source>
  <translation>種類</translation></message>
<message><source>Kind of damage when none is given</source>
  <translation>指定がないときのダメージの種類</translation></message>
<message><source>Kind of hit</source>
  <translation>命中の種類</translation></message>
<message><source>Kind of unarmed damage</source>
  <translation>素手のダメージの種類</translation></message>
<message><source>Kit: better chance</source>
  <translation>救急セット：成功率</translation></message>
<message><source>Kit: better healing</source>
  <translation>救急セット：回復量</translation></message>
<message><source>Knock down</source>
  <translation>転倒させる</translation></message>
<message><source>Knock-out</source>
  <translation>ノックアウト</translation></message>
<message><source>Knocked down</source>
  <translation>転倒</translation></message>
<message><source>Know</source>
  <translation>知識</translation></message>
<message><source>Knowledge</source><comment>skill category</comment>
  <translation>知識技能</translation></message>
<message><source>Labels</source>
  <translation>文字</translation></message>
<message><source>Language</source>
  <translation>言語</translation></message>
<message><source>Language points</source>
  <translation>言語ポイント</translation></message>
<message><source>Languages</source>
  <translation>言語</translation></message>
<message><source>Last time</source><comment>two sheets</comment>
  <translation>前回</translation></message>
<message><source>Leaning on the Mythos costs {amount} more</source>
  <translation>神話技能を加えた代償：喪失 +{amount}</translation></message>
<message><source>Least DC of an opposed check</source>
  <translation>対抗判定の最低難易度</translation></message>
<message><source>Leave it empty for no limit.</source>
  <translation>空欄なら上限はありません。</translation></message>
<message><source>Leave it empty for none.</source>
  <translation>空欄なら回復しません。</translation></message>
<message><source>Leave out</source>
  <translation>読み込まない</translation></message>
<message><source>Ledger</source>
  <translation>収支</translation></message>
<message><source>Left</source><comment>of a pool</comment>
  <translation>残り</translation></message>
<message><source>Leg</source><comment>combat</comment>
  <translation>足狙い</translation></message>
<message><source>Length of temporary insanity</source>
  <translation>一時的狂気の期間</translation></message>
<message><source>Length of time</source>
  <translation>時間の長さ</translation></message>
<message><source>Let go</source>
  <translation>手を放す</translation></message>
<message><source>Let the app roll</source>
  <translation>アプリに任せる</translation></message>
<message><source>Lethal</source>
  <translation>重傷</translation></message>
<message><source>Level</source>
  <translation>レベル</translation></message>
<message><source>Level</source><comment>printed sheet</comment>
  <translation>レベル</translation></message>
<message><source>Life story</source>
  <translation>生い立ち</translation></message>
<message><source>Light</source>
  <translation>ライト</translation></message>
<message><source>Limits on interest skills count</source>
  <translation>興味技能の制限の対象</translation></message>
<message><source>Line of five cells</source>
  <translation>5マスの直線</translation></message>
<message><source>Line {line} is not well-formed TOML: {text} ({reason})</source>
  <translation>{line}行目がTOMLの書式になっていません：{text}（{reason}）</translation></message>
<message><source>List of characters</source>
  <translation>キャラクター一覧</translation></message>
<message><source>Load it</source>
  <translation>読み込む</translation></message>
<message><source>Log</source>
  <translation>ログ</translation></message>
<message><source>Log entries</source>
  <translation>ログの件数</translation></message>
<message><source>Long range</source>
  <translation>遠距離</translation></message>
<message><source>Look in:</source>
  <translation>場所:</translation></message>
<message><source>Losing this much at once risks temporary insanity, and brings on a relapse.</source>
  <translation>一度にこの値以上を失うと、一時的狂気の判定を行い、治まっていた狂気が再発します。</translation></message>
<message><source>Loss to indefinite insanity</source>
  <translation>不定の狂気までの喪失量</translation></message>
<message><source>Losses now count from SAN {san}</source>
  <translation>喪失の累計をリセット（SAN {san}から）</translation></message>
<message><source>Lost</source><comment>investigator</comment>
  <translation>ロスト</translation></message>
<message><source>Luck</source>
  <translation>幸運</translation></message>
<message><source>Luck</source><comment>of the dice</comment>
  <translation>出目の運</translation></message>
<message><source>Luckier than usual</source>
  <translation>かなりツイている</translation></message>
<message><source>MP comes back in full. So does HP, unless you count the weeks of rest.</source>
  <translation>MPは全回復します。HPも、休養の週数を指定しなければ全回復します。</translation></message>
<message><source>Made</source><comment>backup</comment>
  <translation>作成日時</translation></message>
<message><source>Made under other rules: {name}</source>
  <translation>別のルールで作成されています：{name}</translation></message>
<message><source>Magazine</source>
  <translation>弾倉</translation></message>
<message><source>Magic points</source>
  <translation>マジック・ポイント（MP）</translation></message>
<message><source>Make a character</source>
  <translation>キャラクターを作る</translation></message>
<message><source>Make a new one, or choose an NPC and save it as a template.</source>
  <translation>新しく作るか、NPCを選んでテンプレートとして保存してください。</translation></message>
<message><source>Make one here, or drop or paste one from another tool anywhere in this window.</source>
  <translation>ここで作成するか、ほかのツールのキャラクターをこのウィンドウにドロップまたは貼り付けてください。</translation></message>
<message><source>Make or import an investigator first.</source>
  <translation>先に探索者を作成するか、読み込んでください。</translation></message>
<message><source>Making a character</source>
  <translation>キャラクター作成</translation></message>
<message><source>Making the PDF…</source>
  <translation>PDFを作成中…</translation></message>
<message><source>Malfunction</source>
  <translation>故障</translation></message>
<message><source>Malfunction from {number}</source>
  <translation>故障ナンバー{number}</translation></message>
<message><source>Map</source>
  <translation>マップ</translation></message>
<message><source>Map settings</source>
  <translation>マップの設定</translation></message>
<message><source>Map {number}</source>
  <translation>マップ{number}</translation></message>
<message><source>Maps</source>
  <translation>マップ</translation></message>
<message><source>Maps of either kind can be added at any time.</source>
  <translation>どちらの種類のマップも、いつでも追加できます。</translation></message>
<message><source>Mark: {cause}</source>
  <translation>獲得理由：{cause}</translation></message>
<message><source>Marks collect by themselves from: {results}. Click one to strike it.</source>
  <translation>{results}で自動的にチェックがつきます。クリックすると1つ取り消します。</translation></message>
<message><source>Marks that always grow</source>
  <translation>必ず成長するチェック</translation></message>
<message><source>Martial art</source>
  <translation>武術</translation></message>
<message><source>Martial arts</source>
  <translation>武術の技能</translation></message>
<message><source>Martial arts can parry</source>
  <translation>武術で受け流せる</translation></message>
<message><source>Max. {gauge}</source>
  <translation>最大{gauge}</translation></message>
<message><source>Maximum</source>
  <translation>最大</translation></message>
<message><source>Maximum HP</source>
  <translation>最大HP</translation></message>
<message><source>Maximum MP</source>
  <translation>最大MP</translation></message>
<message><source>Maximum SAN</source>
  <translation>最大SAN</translation></message>
<message><source>Maximum SAN before Mythos</source>
  <translation>神話技能を引く前の最大SAN</translation></message>
<message><source>Maximum SAN is this less the Cthulhu Mythos skill.</source>
  <translation>最大SANは、この値から〈クトゥルフ神話〉を引いたものです。</translation></message>
<message><source>Maximum {what}</source>
  <translation>最大{what}</translation></message>
<message><source>Mean</source>
  <translation>期待値</translation></message>
<message><source>Meant when none is given</source>
  <translation>省略時の分野</translation></message>
<message><source>Meets the rules</source>
  <translation>ルール違反なし</translation></message>
<message><source>Melee</source>
  <translation>近接</translation></message>
<message><source>Melee and treatment reach, in cells</source>
  <translation>近接攻撃と治療が届くマス数</translation></message>
<message><source>Mend these first, or talk them over with the {referee}.</source>
  <translation>先に修正するか、{referee}に相談してください。</translation></message>
<message><source>Mend these, or ask the {referee} to waive them.</source>
  <translation>修正するか、{referee}に許可をもらってください。</translation></message>
<message><source>Mental</source><comment>attribute group</comment>
  <translation>精神</translation></message>
<message><source>Metres for a cell</source>
  <translation>1マスのメートル数</translation></message>
<message><source>Metres in one move</source>
  <translation>1回の移動距離（m）</translation></message>
<message><source>Middle range (m)</source>
  <translation>中距離（m）</translation></message>
<message><source>Mine</source><comment>two sheets</comment>
  <translation>手元</translation></message>
<message><source>Minimum age</source>
  <translation>最低年齢</translation></message>
<message><source>Minimum damage</source>
  <translation>最小ダメージ</translation></message>
<message><source>Minutes in a unit</source>
  <translation>戦闘以外での長さ（分）</translation></message>
<message><source>Mishap</source>
  <translation>アクシデント</translation></message>
<message><source>Miss</source>
  <translation>外れ</translation></message>
<message><source>Miss</source><comment>combat</comment>
  <translation>外れ</translation></message>
<message><source>Mix both kinds of points</source>
  <translation>両方のポイントを併用する</translation></message>
<message><source>Mixed points</source>
  <translation>ポイント併用不可</translation></message>
<message><source>Mod. ±0</source>
  <translation>補正 ±0</translation></message>
<message><source>Modifier</source><comment>combat</comment>
  <translation>補正</translation></message>
<message><source>Modifier for the next roll</source>
  <translation>次のロールへの補正</translation></message>
<message><source>Modifiers</source><comment>on a sheet</comment>
  <translation>補正</translation></message>
<message><source>Modifiers do not count toward it.</source>
  <translation>補正は数えません。</translation></message>
<message><source>Money</source>
  <translation>財産・所持金</translation></message>
<message><source>Month by month: {changes}</source>
  <translation>月ごと：{changes}</translation></message>
<message><source>Months of indefinite insanity</source>
  <translation>不定の狂気の月数</translation></message>
<message><source>Months of treatment</source>
  <translation>長期治療</translation></message>
<message><source>Months of treatment: {count}</source>
  <translation>治療{count}か月</translation></message>
<message><source>More for this fight</source>
  <translation>戦闘のその他の操作</translation></message>
<message><source>More may match. Type more of the word.</source>
  <translation>ほかにも該当する可能性があります。続きを入力して絞り込んでください。</translation></message>
<message><source>Most occupation skills</source>
  <translation>職業技能の最大数</translation></message>
<message><source>Most traits</source>
  <translation>特性の最多数</translation></message>
<message><source>Mother tongue</source>
  <translation>母語</translation></message>
<message><source>Mother tongue only</source>
  <translation>母語のみ</translation></message>
<message><source>Mother tongue only, up to Intelligence</source>
  <translation>母語しか取れない知力の上限</translation></message>
<message><source>Move</source><comment>combat</comment>
  <translation>移動</translation></message>
<message><source>Move</source><comment>in a fight</comment>
  <translation>移動</translation></message>
<message><source>Move</source><comment>stat block</comment>
  <translation>移動</translation></message>
<message><source>Move action</source>
  <translation>移動アクション</translation></message>
<message><source>Move actions in a round</source>
  <translation>1ラウンドの移動アクション数</translation></message>
<message><source>Move down</source>
  <translation>下へ移動</translation></message>
<message><source>Move on</source>
  <translation>進める</translation></message>
<message><source>Move the clock on</source>
  <translation>時間を進める</translation></message>
<message><source>Move the clock on…</source>
  <translation>時間を進める…</translation></message>
<message><source>Move the token, or use a tool on a cell; Shift drags</source>
  <translation>コマの移動／マスにツールを使う（Shiftでドラッグ）</translation></message>
<message><source>Move to the archive</source>
  <translation>アーカイブに移動</translation></message>
<message><source>Move to the bin</source>
  <translation>ごみ箱に移動</translation></message>
<message><source>Move up</source>
  <translation>上へ移動</translation></message>
<message><source>Move {distance}</source>
  <translation>{distance}移動</translation></message>
<message><source>Moved on the map: {names}</source>
  <translation>マップ上で移動：{names}</translation></message>
<message><source>Multiplier</source>
  <translation>倍率</translation></message>
<message><source>Multipliers merge before anything is added: ×2 and ×4 make ×5, but ×8 on a price or a range.</source>
  <translation>倍率を先にまとめてから加算します。×2と×4は×5ですが、価格や射程では×8になります。</translation></message>
<message><source>My characters</source>
  <translation>マイキャラクター</translation></message>
<message><source>Mythos</source>
  <translation>神話技能</translation></message>
<message><source>Mythos +{amount}</source>
  <translation>神話技能 +{amount}</translation></message>
<message><source>Mythos adds to the chance</source>
  <translation>神話技能による成功率の加算</translation></message>
<message><source>Mythos adds to the loss on a failure</source>
  <translation>神話技能による失敗時の追加喪失</translation></message>
<message><source>Mythos adds to the loss on a success</source>
  <translation>神話技能による成功時の追加喪失</translation></message>
<message><source>Mythos and rewards</source>
  <translation>神話技能と報酬</translation></message>
<message><source>Mythos for a first scenario</source>
  <translation>初参加で得る神話技能</translation></message>
<message><source>Mythos for a first scenario, if driven insane</source>
  <translation>初参加で発狂した場合の神話技能</translation></message>
<message><source>Mythos for a later scenario</source>
  <translation>継続探索者が得る神話技能</translation></message>
<message><source>Mythos for a later scenario, if driven insane</source>
  <translation>継続探索者が発狂した場合の神話技能</translation></message>
<message><source>Mythos for each later insanity</source>
  <translation>2回目以降の発狂で得る神話技能</translation></message>
<message><source>Mythos for the first insanity</source>
  <translation>最初の発狂で得る神話技能</translation></message>
<message><source>Mythos may be added to a SAN check</source>
  <translation>正気度ロールに神話技能を加えられる</translation></message>
<message><source>NPC templates</source>
  <translation>NPCテンプレート</translation></message>
<message><source>NPC templates added: {added}. Updated: {updated}.</source>
  <translation>NPCテンプレートを{added}件追加、{updated}件更新しました。</translation></message>
<message><source>NPC templates belong in a campaign, not in a player's library. Open a campaign first.</source>
  <translation>NPCテンプレートはマイキャラクターには入れられません。先にキャンペーンを開いてください。</translation></message>
<message><source>NPCs</source>
  <translation>NPC</translation></message>
<message><source>NPCs already made from it do not change.</source>
  <translation>登場済みのNPCは変わりません。</translation></message>
<message><source>Name</source>
  <translation>名前</translation></message>
<message><source>Name</source><comment>of a character</comment>
  <translation>名前</translation></message>
<message><source>Name of a new row</source>
  <translation>追加する行の名前</translation></message>
<message><source>Name the skill</source>
  <translation>技能の名前を設定</translation></message>
<message><source>Names of the whole skill</source>
  <translation>技能全体の別名</translation></message>
<message><source>Needs a professional reason</source>
  <translation>専門的な理由が必要</translation></message>
<message><source>Needs a reason</source>
  <translation>理由が必要</translation></message>
<message><source>Needs consent</source>
  <translation>要許可</translation></message>
<message><source>Needs {condition}</source>
  <translation>目標値 {condition}</translation></message>
<message><source>Negotiate</source>
  <translation>交渉</translation></message>
<message><source>Neither occupation nor interest points may go on these.</source>
  <translation>これらの技能には職業ポイントも興味ポイントも割り振れません。</translation></message>
<message><source>Never</source>
  <translation>なし</translation></message>
<message><source>New</source><comment>a row</comment>
  <translation>追加</translation></message>
<message><source>New</source><comment>character</comment>
  <translation>新規</translation></message>
<message><source>New NPC</source>
  <translation>新しいNPC</translation></message>
<message><source>New campaign</source>
  <translation>新しいキャンペーン</translation></message>
<message><source>New campaign…</source>
  <translation>新しいキャンペーン…</translation></message>
<message><source>New character</source>
  <translation>新しいキャラクター</translation></message>
<message><source>New film</source>
  <translation>次の映画</translation></message>
<message><source>New magazine: {paid} of {cost} AP</source>
  <translation>弾倉交換：{paid}/{cost} AP</translation></message>
<message><source>New map: {kind}</source>
  <translation>新しいマップ：{kind}</translation></message>
<message><source>New scene</source>
  <translation>次のシーン</translation></message>
<message><source>New template</source>
  <translation>新しいテンプレート</translation></message>
<message><source>New zone</source>
  <translation>エリアを追加</translation></message>
<message><source>Newer built-in rules…</source>
  <translation>内蔵ルールの更新…</translation></message>
<message><source>Next</source>
  <translation>次へ</translation></message>
<message><source>Next character</source>
  <translation>次のキャラクター</translation></message>
<message><source>Next film: give it a title and tick who plays</source>
  <translation>次の映画：タイトルを入力し、参加者を選んでください</translation></message>
<message><source>Next page</source>
  <translation>次のページ</translation></message>
<message><source>Next pane</source>
  <translation>次の領域へ</translation></message>
<message><source>Next round</source>
  <translation>次のラウンド</translation></message>
<message><source>Next scenario: give it a title and tick who plays</source>
  <translation>次のシナリオ：タイトルを入力し、参加者を選んでください</translation></message>
<message><source>Next step</source>
  <translation>次へ</translation></message>
<message><source>No</source>
  <translation>オフ</translation></message>
<message><source>No action twice in a round</source>
  <translation>同じ行動は1ラウンドに1回までです</translation></message>
<message><source>No backup could be made. {reason}</source>
  <translation>バックアップを作成できませんでした。{reason}</translation></message>
<message><source>No called shot</source>
  <translation>部位狙いなし</translation></message>
<message><source>No cap on the focused dodge</source>
  <translation>集中回避の上限なし</translation></message>
<message><source>No cell is within the move</source>
  <translation>移動できるマスがありません</translation></message>
<message><source>No character was found in this. Takuban reads its own files, いあきゃら, キャラクター保管所, CCFOLIA, Udonarium, HKTRPG, chat palettes and .st strings.</source>
  <translation>キャラクターが見つかりません。読み込めるのは、卓番のファイル、いあきゃら、キャラクター保管所、ココフォリア、ユドナリウム、HKTRPG、チャットパレット、.st 文字列です。</translation></message>
<message><source>No characters yet</source>
  <translation>まだキャラクターがいません</translation></message>
<message><source>No criticals or fumbles</source>
  <translation>クリティカル・ファンブルなし</translation></message>
<message><source>No damage</source><comment>creature</comment>
  <translation>ダメージ無効</translation></message>
<message><source>No dice are rolled.</source>
  <translation>ダイスは振りません。</translation></message>
<message><source>No dodge or parry</source>
  <translation>回避・受け流しなし</translation></message>
<message><source>No dodging and attacking in one round</source>
  <translation>回避と攻撃は同じラウンドに行えません</translation></message>
<message><source>No effect</source>
  <translation>効果なし</translation></message>
<message><source>No effect: it declared no attack</source>
  <translation>効果なし：攻撃を宣言していない</translation></message>
<message><source>No effect: someone else is within its reach</source>
  <translation>効果なし：射程内に別の対象がいる</translation></message>
<message><source>No fight is going on.</source>
  <translation>戦闘中ではありません。</translation></message>
<message><source>No film has ended yet</source>
  <translation>終了した映画はまだありません</translation></message>
<message><source>No foe is left standing</source>
  <translation>動ける敵はもういません</translation></message>
<message><source>No font on this computer has “{text}”. Install one, such as Noto Sans CJK.</source>
  <translation>「{text}」を表示できるフォントがありません。Noto Sans CJK などをインストールしてください。</translation></message>
<message><source>No full move in two rounds running</source>
  <translation>全力移動は連続で行えません</translation></message>
<message><source>No growth</source>
  <translation>成長なし</translation></message>
<message><source>No interest points</source>
  <translation>興味ポイント不可</translation></message>
<message><source>No kit</source><comment>combat</comment>
  <translation>救急セットなし</translation></message>
<message><source>No limit</source>
  <translation>制限なし</translation></message>
<message><source>No limit</source><comment>of time</comment>
  <translation>無期限</translation></message>
<message><source>No longer hidden: {names}</source>
  <translation>コマを公開：{names}</translation></message>
<message><source>No longer: {finding}</source>
  <translation>解消：{finding}</translation></message>
<message><source>No loss is rolled after a critical SAN check.</source>
  <translation>正気度ロールがクリティカルなら、喪失量を振りません。</translation></message>
<message><source>No marks</source>
  <translation>チェックなし</translation></message>
<message><source>No martial art</source>
  <translation>武術なし</translation></message>
<message><source>No notes yet</source>
  <translation>まだメモがありません</translation></message>
<message><source>No order of shares fits</source>
  <translation>どの割り当て順でも不可</translation></message>
<message><source>No parry stops a bullet.</source>
  <translation>銃弾は受け流せません。</translation></message>
<message><source>No problems found</source>
  <translation>違反なし</translation></message>
<message><source>No problems so far</source>
  <translation>ここまでは問題なし</translation></message>
<message><source>No program on this computer opens a PDF. Save it, and print it elsewhere.</source>
  <translation>このパソコンにはPDFを開けるアプリがありません。PDFで保存して、ほかのパソコンなどで印刷してください。</translation></message>
<message><source>No roll</source>
  <translation>ロールなし</translation></message>
<message><source>No rows yet</source>
  <translation>まだ行がありません</translation></message>
<message><source>No scenario has ended yet</source>
  <translation>終了したシナリオはまだありません</translation></message>
<message><source>No scenario is being played. Begin one from the Scenario menu.</source>
  <translation>進行中のシナリオがありません。「シナリオ」メニューから開始してください。</translation></message>
<message><source>No setting gets a new value.</source>
  <translation>値が変わる設定はありません。</translation></message>
<message><source>No setting matches</source>
  <translation>該当する設定がありません</translation></message>
<message><source>No sheet changes, and none breaks a new rule.</source>
  <translation>数値が変わるシートも、新たに違反するシートもありません。</translation></message>
<message><source>No sheet may raise these, and occupations offer the other skill in their place.</source>
  <translation>これらの技能は伸ばせません。職業技能では代わりの技能を選べます。</translation></message>
<message><source>No skill to show. Change the search or the filter, or add a skill with +.</source>
  <translation>該当する技能がありません。検索や絞り込みを変えるか、＋で技能を追加してください。</translation></message>
<message><source>No spell is on the sheet</source>
  <translation>シートに呪文がありません</translation></message>
<message><source>No spells or tomes yet. Give each its MP and SAN costs, and one click pays them.</source>
  <translation>呪文も魔道書もまだありません。MPとSANのコストを書いておけば、ワンクリックで消費できます。</translation></message>
<message><source>No such dice have been rolled yet</source>
  <translation>該当するダイスはまだ振られていません</translation></message>
<message><source>No sword is drawn</source>
  <translation>抜刀していません</translation></message>
<message><source>No templates yet</source>
  <translation>テンプレートはまだありません</translation></message>
<message><source>No untreated wound</source>
  <translation>未処置の負傷なし</translation></message>
<message><source>No value changes.</source>
  <translation>変わる値はありません。</translation></message>
<message><source>No way leads there</source>
  <translation>そこへ行く道がありません</translation></message>
<message><source>No way through</source>
  <translation>通れません</translation></message>
<message><source>No weapon fits</source>
  <translation>該当する武器がありません</translation></message>
<message><source>No weapons yet. Add one from the rules' table, or one of your own.</source>
  <translation>武器はまだありません。ルールの武器表から選ぶか、オリジナルの武器を追加してください。</translation></message>
<message><source>Nobody</source><comment>combat</comment>
  <translation>なし</translation></message>
<message><source>Nobody holds them</source>
  <translation>組み付かれていません</translation></message>
<message><source>Nobody in the team has anything to restore.</source>
  <translation>回復が必要な人はいません。</translation></message>
<message><source>Nobody is able to</source>
  <translation>行えるキャラクターがいません</translation></message>
<message><source>Nobody is here.</source>
  <translation>キャラクターはいません。</translation></message>
<message><source>Nobody is playing</source>
  <translation>参加者がいません</translation></message>
<message><source>Nobody is there to fight</source>
  <translation>戦闘の参加者がいません</translation></message>
<message><source>Nobody is there to see it. Tick them on the Party tab.</source>
  <translation>目撃する探索者がいません。「パーティー」タブでチェックを入れてください。</translation></message>
<message><source>Nobody is ticked. Tick those whom this is for.</source>
  <translation>対象にするキャラクターにチェックを入れてください。</translation></message>
<message><source>Nobody makes one in two rounds running.</source>
  <translation>2ラウンド連続では行えません。</translation></message>
<message><source>None</source><comment>an empty setting</comment>
  <translation>なし</translation></message>
<message><source>None</source><comment>combat</comment>
  <translation>なし</translation></message>
<message><source>None</source><comment>damage bonus</comment>
  <translation>なし</translation></message>
<message><source>None</source><comment>magazine</comment>
  <translation>なし</translation></message>
<message><source>None is recorded: the characteristics were typed in, bought or imported.</source>
  <translation>記録はありません。能力値は手入力、ポイント制、または読み込みによるものです。</translation></message>
<message><source>Normal</source><comment>phase</comment>
  <translation>通常フェイズ</translation></message>
<message><source>Not an occupation skill</source>
  <translation>職業技能ではない</translation></message>
<message><source>Not done: {steps}</source>
  <translation>未処理：{steps}</translation></message>
<message><source>Not filled in yet: {fields}.</source>
  <translation>未入力の項目があります：{fields}</translation></message>
<message><source>Not human</source>
  <translation>人間ではない</translation></message>
<message><source>Not read</source>
  <translation>読み込めなかった項目</translation></message>
<message><source>Not used here</source>
  <translation>この卓では不採用</translation></message>
<message><source>Not within {lowest} to {highest}</source>
  <translation>{lowest}〜{highest}の範囲外</translation></message>
<message><source>Note</source><comment>tab</comment>
  <translation>メモ</translation></message>
<message><source>Notes</source>
  <translation>メモ</translation></message>
<message><source>Notes</source><comment>tab</comment>
  <translation>メモ</translation></message>
<message><source>Notes: looks, habits, tactics, spells</source>
  <translation>メモ：外見、習性、戦い方、呪文</translation></message>
<message><source>Nothing differs</source>
  <translation>変更点はありません</translation></message>
<message><source>Nothing differs.</source>
  <translation>違いはありません。</translation></message>
<message><source>Nothing is declared in this kind of fight.</source>
  <translation>この戦闘方式には行動宣言がありません。</translation></message>
<message><source>Nothing matches.</source>
  <translation>該当するものはありません。</translation></message>
<message><source>Nothing on this sheet is found to break the rules.</source>
  <translation>このシートにルール違反は見つかりませんでした。</translation></message>
<message><source>Nothing to parry with</source>
  <translation>受け流しに使える武器がありません</translation></message>
<message><source>Nothing to treat</source>
  <translation>治療は不要です</translation></message>
<message><source>Nothing unusual: fair dice fall like this.</source>
  <translation>異常はありません。公平なダイスでもこの程度はばらつきます。</translation></message>
<message><source>Nothing yet. Each scenario that ends is written here.</source>
  <translation>まだ記録がありません。シナリオを終えるたびに、ここに記録されます。</translation></message>
<message><source>Now</source><comment>two sheets</comment>
  <translation>今回</translation></message>
<message><source>Now starting from {name}.</source>
  <translation>「{name}」をもとにしました。</translation></message>
<message><source>OK</source>
  <translation>OK</translation></message>
<message><source>Occ.</source><comment>skill points</comment>
  <translation>職業</translation></message>
<message><source>Occupation</source>
  <translation>職業</translation></message>
<message><source>Occupation</source><comment>skill points</comment>
  <translation>職業</translation></message>
<message><source>Occupation and interest points may mix</source>
  <translation>職業ポイントと興味ポイントを併用できる</translation></message>
<message><source>Occupation points</source>
  <translation>職業ポイント</translation></message>
<message><source>Occupation skill</source>
  <translation>職業技能</translation></message>
<message><source>Occupation skills</source>
  <translation>職業技能</translation></message>
<message><source>Occupation skills: {count}</source>
  <translation>職業技能：{count}個</translation></message>
<message><source>Occupations</source>
  <translation>職業</translation></message>
<message><source>Occupations off the list are allowed</source>
  <translation>一覧にない職業を認める</translation></message>
<message><source>Occupations that may always mix</source>
  <translation>常にポイントを併用できる職業</translation></message>
<message><source>Occupations that need the KP's consent</source>
  <translation>KPの許可が必要な職業</translation></message>
<message><source>Odds</source>
  <translation>確率</translation></message>
<message><source>Odds of the typed roll…</source>
  <translation>入力中のコマンドの確率…</translation></message>
<message><source>Odds of {command}</source>
  <translation>{command} の確率</translation></message>
<message><source>Of an insanity that is lifted, or that stayed as an after-effect.</source>
  <translation>治まっている狂気と、後遺症として残った狂気が対象です。</translation></message>
<message><source>Of the SAN held at the start of the scenario, or at the KP's last reset.</source>
  <translation>シナリオ開始時、またはKPが最後にリセットした時のSANに対する割合です。</translation></message>
<message><source>Of the skills</source>
  <translation>対象の技能</translation></message>
<message><source>Off</source><comment>switch</comment>
  <translation>オフ</translation></message>
<message><source>Offered at the end of a scenario, where the KP can change it for each investigator.</source>
  <translation>シナリオ終了時の初期値です。KPが探索者ごとに変更できます。</translation></message>
<message><source>On</source><comment>switch</comment>
  <translation>オン</translation></message>
<message><source>On a D100. A failed month leaves the illness as an after-effect.</source>
  <translation>1D100で判定します。失敗した月があると後遺症が残ります。</translation></message>
<message><source>Once for each wound.</source>
  <translation>負傷1つにつき1回です。</translation></message>
<message><source>Once in each film.</source>
  <translation>映画1本につき1回。</translation></message>
<message><source>Once in each scene.</source>
  <translation>1シーンにつき1回。</translation></message>
<message><source>One SAN check takes less than</source>
  <translation>1回の正気度喪失の上限（未満）</translation></message>
<message><source>One character can have {limit:,} values at most.</source>
  <translation>1人のキャラクターが持てる値は{limit:,}個までです。</translation></message>
<message><source>One command can roll {limit:,} dice at most.</source>
  <translation>1回のコマンドで振れるダイスは{limit:,}個までです。</translation></message>
<message><source>One fewer</source>
  <translation>1つ減らす</translation></message>
<message><source>One fight holds up to {limit}, not {count}.</source>
  <translation>1つの戦闘に参加できるのは{limit}体までです（{count}体になります）。</translation></message>
<message><source>One fight holds up to {limit}, not {count}. On the map, select the tokens that fight.</source>
  <translation>1つの戦闘に参加できるのは{limit}体までです（現在{count}体）。戦うコマをマップ上で選択してください。</translation></message>
<message><source>One file can hold {limit} characters at most.</source>
  <translation>1つのファイルから読み込めるキャラクターは{limit}人までです。</translation></message>
<message><source>One mark a skill in a scenario</source>
  <translation>チェックは1シナリオにつき各技能1つ</translation></message>
<message><source>One more</source>
  <translation>1つ増やす</translation></message>
<message><source>One move covers {distance}</source>
  <translation>1回の移動は{distance}まで</translation></message>
<message><source>One of them is rolled if the KP asks.</source>
  <translation>KPが求めたら、どれか1つをロールします。</translation></message>
<message><source>One of these gains too, besides the skills of the field.</source>
  <translation>専攻分野の技能とは別に、この中の1つも上がります。</translation></message>
<message><source>One roll earns one mark at most. With none chosen, only the KP gives marks.</source>
  <translation>1回の判定でつくチェックは1つまでです。何も選ばない場合、チェックはKPだけがつけます。</translation></message>
<message><source>One roll for each month of an indefinite insanity. A failed month leaves an after-effect.</source>
  <translation>不定の狂気の1か月ごとに1回振ります。失敗した月があると後遺症が残ります。</translation></message>
<message><source>One side has nobody left standing. Ctrl+B ends the fight.</source>
  <translation>一方の陣営は全員が行動不能です。Ctrl+Bで戦闘を終了します。</translation></message>
<message><source>One wound of this share of current HP calls for a shock roll. 0 means never.</source>
  <translation>1回で現在HPのこの割合以上を失うとショックロールを行います。0なら行いません。</translation></message>
<message><source>Only a sword attacks and parries in one round</source>
  <translation>攻撃と受け流しを同じラウンドに行えるのは刀剣だけです</translation></message>
<message><source>Only an unconscious character can hold on.</source>
  <translation>踏みとどまれるのは気絶したキャラクターだけです。</translation></message>
<message><source>Only as the sword is drawn. It allows no dodge, parry or cover.</source>
  <translation>抜刀の瞬間に限ります。相手は回避も受け流しもできず、かばうこともできません。</translation></message>
<message><source>Only humans can be knocked out</source>
  <translation>ノックアウトは人間にだけ有効</translation></message>
<message><source>Only occupation points may go on these.</source>
  <translation>これらの技能には職業ポイントしか振れません。</translation></message>
<message><source>Only readied firearms act now. Skip to act by DEX</source>
  <translation>先制射撃は構えた火器だけです。スキップするとDEX順で行動します</translation></message>
<message><source>Only roll it</source>
  <translation>振るだけ</translation></message>
<message><source>Only the total is known. Points not accounted for: {count}</source>
  <translation>合計値だけが分かっています。内訳不明のポイント：{count}</translation></message>
<message><source>Only with points</source>
  <translation>割り振り済みのみ</translation></message>
<message><source>Only {limit} to choose</source>
  <translation>選べるのは{limit}個</translation></message>
<message><source>Open a ruleset file…</source>
  <translation>ルールファイルを開く…</translation></message>
<message><source>Open or drop a file</source>
  <translation>ファイルを開く</translation></message>
<message><source>Open or import</source>
  <translation>開く・読み込む</translation></message>
<message><source>Open or import…</source>
  <translation>開く・読み込む…</translation></message>
<message><source>Open recent</source>
  <translation>最近使ったファイル</translation></message>
<message><source>Open the menu that a right click would</source>
  <translation>右クリックのメニューを開く</translation></message>
<message><source>Open the sheet</source>
  <translation>シートを開く</translation></message>
<message><source>Open the window. Without one: {commands}, each with its own --help.</source>
  <translation>ウィンドウを開きます。ウィンドウなしで使うコマンド：{commands}（それぞれに --help があります）。</translation></message>
<message><source>Opened in your PDF viewer. Print it from there.</source>
  <translation>PDFビューアーで開きました。そこから印刷してください。</translation></message>
<message><source>Opponent</source>
  <translation>対抗する相手</translation></message>
<message><source>Opposed by {name}</source>
  <translation>{name}との対抗</translation></message>
<message><source>Options</source>
  <translation>詳細</translation></message>
<message><source>Or share the total among the eight.</source>
  <translation>または、合計値を8つの能力値に割り振ります。</translation></message>
<message><source>Ordinary hit</source>
  <translation>通常の命中</translation></message>
<message><source>Other</source><comment>skill points</comment>
  <translation>その他</translation></message>
<message><source>Other action</source>
  <translation>その他の行動</translation></message>
<message><source>Other details</source>
  <translation>その他の項目</translation></message>
<message><source>Other multipliers</source>
  <translation>ほかの倍率</translation></message>
<message><source>Other names</source>
  <translation>別名</translation></message>
<message><source>Other rules</source>
  <translation>別のルール</translation></message>
<message><source>Other skills</source>
  <translation>ほかに使える技能</translation></message>
<message><source>Other skills</source><comment>printed sheet</comment>
  <translation>その他の技能</translation></message>
<message><source>Others take ordinary damage.</source>
  <translation>人間以外は通常のダメージを受けます。</translation></message>
<message><source>Out of reach</source>
  <translation>射程外</translation></message>
<message><source>Outside combat</source>
  <translation>戦闘以外</translation></message>
<message><source>Outside {low}–{high}</source>
  <translation>{low}〜{high}の範囲外</translation></message>
<message><source>Over the cap of {cap}</source>
  <translation>上限{cap}を超過</translation></message>
<message><source>Over the limit of {limit}</source>
  <translation>制限{limit}を超過</translation></message>
<message><source>Overdrawn</source>
  <translation>残高不足</translation></message>
<message><source>Override derived values</source>
  <translation>副次能力値を手動で設定</translation></message>
<message><source>Own points formula</source>
  <translation>専用のポイント計算式</translation></message>
<message><source>Own skills</source>
  <translation>独自の技能</translation></message>
<message><source>Paid from</source>
  <translation>消費元</translation></message>
<message><source>Paradise</source><comment>lane</comment>
  <translation>楽園</translation></message>
<message><source>Parried</source>
  <translation>受け流された</translation></message>
<message><source>Parries in a round</source>
  <translation>1ラウンドの受け流し回数</translation></message>
<message><source>Parry</source>
  <translation>受け流し</translation></message>
<message><source>Parry too</source>
  <translation>受け流しも</translation></message>
<message><source>Partial success</source>
  <translation>部分的成功</translation></message>
<message><source>Party</source>
  <translation>パーティー</translation></message>
<message><source>Pass the year</source>
  <translation>この1年を適用</translation></message>
<message><source>Passed by</source>
  <translation>対象外</translation></message>
<message><source>Past films</source>
  <translation>終了した映画</translation></message>
<message><source>Past scenarios</source>
  <translation>過去のシナリオ</translation></message>
<message><source>Past the end of the damage bonus table, each step of this size adds one D6.</source>
  <translation>ダメージ・ボーナス表の範囲を超えると、この値ごとに1D6増えます。</translation></message>
<message><source>Paste a character</source>
  <translation>キャラクターを貼り付け</translation></message>
<message><source>Paste a picture</source>
  <translation>画像を貼り付け</translation></message>
<message><source>Pay</source>
  <translation>支払う</translation></message>
<message><source>Penalties come off afterwards.</source>
  <translation>マイナス補正はその後に適用します。</translation></message>
<message><source>Penalty for a leg</source>
  <translation>足狙いのマイナス補正</translation></message>
<message><source>Penalty for an arm</source>
  <translation>腕狙いのマイナス補正</translation></message>
<message><source>Penalty for the head</source>
  <translation>頭狙いのマイナス補正</translation></message>
<message><source>Permanent insanity</source>
  <translation>永久的狂気</translation></message>
<message><source>Personality</source>
  <translation>性格</translation></message>
<message><source>Physical</source><comment>attribute group</comment>
  <translation>身体</translation></message>
<message><source>Pick a group on the left, or search for the rule to change.</source>
  <translation>左から分類を選ぶか、変えたいルールを検索してください。</translation></message>
<message><source>Pick an action, and take the next step</source>
  <translation>行動を選ぶ／次へ進める</translation></message>
<message><source>Pick on the sheet, and roll the pool</source>
  <translation>シートで能力値と技能を選ぶ／ロール</translation></message>
<message><source>Pick one: choice[a,b,c]</source>
  <translation>ランダムに選ぶ：choice[a,b,c]</translation></message>
<message><source>Pick or type one</source>
  <translation>選択または入力</translation></message>
<message><source>Pick {count} different skills. Each gets one growth roll.</source>
  <translation>別々の技能を{count}個選びます。それぞれ1回ずつ成長判定を行います。</translation></message>
<message><source>Pick {count} skills of the field. Each gains {bonus}.</source>
  <translation>専攻分野の技能を{count}個選びます。それぞれ+{bonus}。</translation></message>
<message><source>Picture {number}</source>
  <translation>画像{number}</translation></message>
<message><source>Pictures</source>
  <translation>画像</translation></message>
<message><source>Pin</source>
  <translation>ピン留め</translation></message>
<message><source>Pin skills</source>
  <translation>表示する技能</translation></message>
<message><source>Pin this roll</source>
  <translation>このロールをピン留め</translation></message>
<message><source>Pinned rolls</source>
  <translation>ピン留めしたロール</translation></message>
<message><source>Pixels for a cell</source>
  <translation>1マスのピクセル数</translation></message>
<message><source>Place on the map</source>
  <translation>マップに置く</translation></message>
<message><source>Plain text</source>
  <translation>テキスト</translation></message>
<message><source>Play goes on in {name}.</source>
  <translation>ここからは{name}に保存します。</translation></message>
<message><source>Play this campaign by {name}?</source>
  <translation>このキャンペーンに「{name}」を適用しますか？</translation></message>
<message><source>Player characters</source>
  <translation>PC</translation></message>
<message><source>Player screen</source>
  <translation>プレイヤー画面</translation></message>
<message><source>Player's guide</source>
  <translation>プレイヤーガイド</translation></message>
<message><source>Players see the question and the KP's answer, never the die.</source>
  <translation>プレイヤーに見えるのは質問とKPの回答だけで、出目は見えません。</translation></message>
<message><source>Players see the question and your answer, never the die.</source>
  <translation>プレイヤーに見えるのは質問と回答だけで、出目は見えません。</translation></message>
<message><source>Players' version</source>
  <translation>プレイヤー用</translation></message>
<message><source>Plays only at this table</source>
  <translation>この卓専用</translation></message>
<message><source>Point at a bar, or press ← and →, to read it.</source>
  <translation>棒にマウスを合わせるか、←→キーを押すと数値が出ます。</translation></message>
<message><source>Point-blank</source>
  <translation>ゼロ射程</translation></message>
<message><source>Point-blank multiplies the chance by</source>
  <translation>ゼロ射程の成功率の倍率</translation></message>
<message><source>Point-blank multiplies the penalty by</source>
  <translation>ゼロ射程でのマイナス補正の倍率</translation></message>
<message><source>Point-blank, in feet</source>
  <translation>ゼロ射程の距離（フィート）</translation></message>
<message><source>Points</source><comment>creation step</comment>
  <translation>技能ポイント</translation></message>
<message><source>Points free: {free} of {total}</source>
  <translation>残りポイント{free}／{total}</translation></message>
<message><source>Points left</source>
  <translation>残りポイント</translation></message>
<message><source>Points left: {count}</source>
  <translation>残りポイント：{count}</translation></message>
<message><source>Points may not raise a skill above this. A higher base value, and later growth, are legal.</source>
  <translation>ポイントでこの値より高くはできません。初期値や後の成長で超えるのは問題ありません。</translation></message>
<message><source>Pool: {working} = {total}</source>
  <translation>ダイスプール：{working} = {total}</translation></message>
<message><source>Pools of D10s</source>
  <translation>D10のダイスプール</translation></message>
<message><source>Portrait</source>
  <translation>立ち絵</translation></message>
<message><source>Powers</source>
  <translation>能力</translation></message>
<message><source>Pre-emptive</source>
  <translation>先制フェイズ</translation></message>
<message><source>Preparing the picture…</source>
  <translation>画像を準備しています…</translation></message>
<message><source>Press F1 for the guides, or type only a dot to see the bots' commands.</source>
  <translation>F1でガイドが開きます。「.」だけを入力すると、ダイスボット形式のコマンドを一覧できます。</translation></message>
<message><source>Previous character</source>
  <translation>前のキャラクター</translation></message>
<message><source>Previous page</source>
  <translation>前のページ</translation></message>
<message><source>Previous pane</source>
  <translation>前の領域へ</translation></message>
<message><source>Price</source>
  <translation>価格</translation></message>
<message><source>Print as PDF…</source>
  <translation>PDFに出力…</translation></message>
<message><source>Print…</source>
  <translation>印刷…</translation></message>
<message><source>Professional</source>
  <translation>専門</translation></message>
<message><source>Profile</source>
  <translation>プロフィール</translation></message>
<message><source>Profile</source><comment>printed sheet</comment>
  <translation>人物像</translation></message>
<message><source>Psychology</source>
  <translation>心理学</translation></message>
<message><source>Psychology is always rolled in secret</source>
  <translation>心理学は常にシークレットで振る</translation></message>
<message><source>Purgatory</source><comment>lane</comment>
  <translation>煉獄</translation></message>
<message><source>Purple</source>
  <translation>紫</translation></message>
<message><source>Pushed to</source>
  <translation>押し出す先</translation></message>
<message><source>Pushed to {place}</source>
  <translation>{place}へ押し出される</translation></message>
<message><source>Put interest points on any skill</source>
  <translation>興味ポイントを自由に振る</translation></message>
<message><source>Put it on the sheet</source>
  <translation>シートに反映する</translation></message>
<message><source>Put the guide away</source>
  <translation>ガイドを閉じる</translation></message>
<message><source>Quantity</source>
  <translation>個数</translation></message>
<message><source>Quit</source>
  <translation>終了</translation></message>
<message><source>Raise interest skills to the cap</source>
  <translation>興味技能を上限まで伸ばす</translation></message>
<message><source>Range</source>
  <translation>射程</translation></message>
<message><source>Range (m)</source>
  <translation>射程（m）</translation></message>
<message><source>Ranges are measured</source>
  <translation>射程の測り方</translation></message>
<message><source>Rank that a specialty needs</source>
  <translation>専門に必要なランク</translation></message>
<message><source>Reach</source>
  <translation>攻撃範囲</translation></message>
<message><source>Reach in cells</source>
  <translation>射程のマス数</translation></message>
<message><source>Reach of a melee attack, in cells</source>
  <translation>近接攻撃が届くマス数</translation></message>
<message><source>Read</source><comment>a tome</comment>
  <translation>読む</translation></message>
<message><source>Read the rules…</source>
  <translation>ルールを見る…</translation></message>
<message><source>Readied</source><comment>combat</comment>
  <translation>準備済み</translation></message>
<message><source>Readied firearms</source>
  <translation>先制射撃</translation></message>
<message><source>Reading it again adds no Mythos. Click to mark it unread.</source>
  <translation>読み直してもクトゥルフ神話技能は増えません。クリックで未読に戻します。</translation></message>
<message><source>Reading the log…</source>
  <translation>ログを読み込んでいます…</translation></message>
<message><source>Reading {name}</source>
  <translation>魔道書「{name}」</translation></message>
<message><source>Reading…</source>
  <translation>読み込み中…</translation></message>
<message><source>Ready a weapon</source>
  <translation>武器を構える</translation></message>
<message><source>Real dice</source>
  <translation>実物ダイス</translation></message>
<message><source>Real dice on or off</source>
  <translation>実物ダイスの切り替え</translation></message>
<message><source>Reason</source><comment>skill</comment>
  <translation>習得理由</translation></message>
<message><source>Reasons</source><comment>of a roll</comment>
  <translation>内訳</translation></message>
<message><source>Recent</source>
  <translation>最近使ったファイル</translation></message>
<message><source>Redo</source>
  <translation>やり直す</translation></message>
<message><source>Redo {what}</source>
  <translation>やり直す：{what}</translation></message>
<message><source>Redone: {what}</source>
  <translation>やり直しました：{what}</translation></message>
<message><source>Refill</source>
  <translation>全回復</translation></message>
<message><source>Regains {count} HP a round</source>
  <translation>毎ラウンドHPが{count}回復</translation></message>
<message><source>Regenerates</source>
  <translation>再生</translation></message>
<message><source>Relapse</source>
  <translation>再発</translation></message>
<message><source>Relapse: {symptom}</source>
  <translation>再発：{symptom}</translation></message>
<message><source>Relief</source>
  <translation>小康</translation></message>
<message><source>Religious</source>
  <translation>宗教関係</translation></message>
<message><source>Reload</source>
  <translation>再装填</translation></message>
<message><source>Reload</source><comment>combat</comment>
  <translation>再装填</translation></message>
<message><source>Remove</source>
  <translation>削除</translation></message>
<message><source>Remove the picture</source>
  <translation>画像を外す</translation></message>
<message><source>Remove this row</source>
  <translation>この行を削除</translation></message>
<message><source>Remove this trait</source>
  <translation>この特徴を削除</translation></message>
<message><source>Remove this zone</source>
  <translation>このエリアを削除</translation></message>
<message><source>Removed</source>
  <translation>削除</translation></message>
<message><source>Removed characters wait here until the bin is emptied.</source>
  <translation>削除したキャラクターは、ごみ箱を空にするまでここに残ります。</translation></message>
<message><source>Reopen creation</source>
  <translation>作成に戻る</translation></message>
<message><source>Repeat a command</source>
  <translation>コマンドを繰り返す</translation></message>
<message><source>Reroll</source><comment>creation step</comment>
  <translation>振り直し</translation></message>
<message><source>Reroll {name}</source>
  <translation>{name}を振り直す</translation></message>
<message><source>Rerolls</source>
  <translation>振り直し</translation></message>
<message><source>Rerolls left: {count}</source>
  <translation>振り直し残り{count}回</translation></message>
<message><source>Rerolls of wealth</source>
  <translation>財産の振り直し</translation></message>
<message><source>Rerolls of wealth used: {count}</source>
  <translation>財産の振り直し：{count}回</translation></message>
<message><source>Rerolls used: {count}</source>
  <translation>振り直し：{count}回</translation></message>
<message><source>Reset</source>
  <translation>リセット</translation></message>
<message><source>Reset all</source>
  <translation>すべてリセット</translation></message>
<message><source>Reset of SAN losses</source>
  <translation>SAN喪失累計のリセット</translation></message>
<message><source>Residence</source>
  <translation>住所</translation></message>
<message><source>Resistance chance between equals</source>
  <translation>同値での抵抗ロール成功率</translation></message>
<message><source>Resistance chance for each point</source>
  <translation>差1あたりの抵抗ロール成功率</translation></message>
<message><source>Resistance roll, 1%: RES(12-10)</source>
  <translation>抵抗ロール（1%）：RES(12-10)</translation></message>
<message><source>Resistance roll, 5%: RESB(12-10)</source>
  <translation>抵抗ロール（5%）：RESB(12-10)</translation></message>
<message><source>Resistance: {difference} gives {chance}%</source>
  <translation>抵抗表：{difference} で {chance}%</translation></message>
<message><source>Resources</source>
  <translation>リソース</translation></message>
<message><source>Restore</source>
  <translation>復元</translation></message>
<message><source>Restore as a copy</source>
  <translation>コピーとして復元</translation></message>
<message><source>Restore the team</source>
  <translation>チームを全回復</translation></message>
<message><source>Restore {time}</source>
  <translation>{time}の状態を復元</translation></message>
<message><source>Result</source>
  <translation>結果</translation></message>
<message><source>Results that earn a growth mark</source>
  <translation>成長チェックがつく結果</translation></message>
<message><source>Resume creation</source>
  <translation>作成を再開</translation></message>
<message><source>Return every sheet…</source>
  <translation>全員のシートを返却…</translation></message>
<message><source>Return the sheet</source>
  <translation>シートを返却</translation></message>
<message><source>Reveal</source>
  <translation>公開する</translation></message>
<message><source>Reveal all</source>
  <translation>すべて公開</translation></message>
<message><source>Revealed</source>
  <translation>公開済み</translation></message>
<message><source>Review and apply…</source>
  <translation>確認して適用…</translation></message>
<message><source>Reward points</source>
  <translation>報酬ポイント</translation></message>
<message><source>Rewards</source>
  <translation>報酬</translation></message>
<message><source>Rewards raise SAN up to</source>
  <translation>報酬によるSAN回復の上限</translation></message>
<message><source>Role</source>
  <translation>役割</translation></message>
<message><source>Roll</source><comment>button</comment>
  <translation>判定</translation></message>
<message><source>Roll</source><comment>fight</comment>
  <translation>ロール</translation></message>
<message><source>Roll</source><comment>party button</comment>
  <translation>振る</translation></message>
<message><source>Roll (Enter)</source>
  <translation>ロール（Enter）</translation></message>
<message><source>Roll a new {name} with {dice}</source>
  <translation>{name}を{dice}で決め直す</translation></message>
<message><source>Roll a pool: .ww7, .ww7a9, .ww7&gt;=3</source>
  <translation>ダイスプール：.ww7、.ww7a9、.ww7&gt;=3</translation></message>
<message><source>Roll a temporary insanity</source>
  <translation>一時的狂気表を振る</translation></message>
<message><source>Roll afresh</source>
  <translation>振り直す</translation></message>
<message><source>Roll again</source>
  <translation>もう一度</translation></message>
<message><source>Roll an indefinite insanity</source>
  <translation>不定の狂気表を振る</translation></message>
<message><source>Roll any skill</source>
  <translation>技能を選んで振る</translation></message>
<message><source>Roll characteristics</source>
  <translation>能力値をロール</translation></message>
<message><source>Roll dice</source>
  <translation>ダイスを振る</translation></message>
<message><source>Roll for each year</source>
  <translation>1年ごとのダイス</translation></message>
<message><source>Roll for the whole party</source>
  <translation>全員で振る</translation></message>
<message><source>Roll for the whole party, in secret</source>
  <translation>全員でシークレットロール</translation></message>
<message><source>Roll for {name}</source>
  <translation>{name}で振る</translation></message>
<message><source>Roll growth</source>
  <translation>成長判定を行う</translation></message>
<message><source>Roll in secret</source>
  <translation>シークレットで振る</translation></message>
<message><source>Roll in the tray, and the figures appear here.</source>
  <translation>ダイストレイで振ると、ここに集計されます。</translation></message>
<message><source>Roll initiative</source>
  <translation>イニシアチブを振る</translation></message>
<message><source>Roll it with .li, or the next SAN check will</source>
  <translation>.li で振るか、次の正気度ロールで決まります</translation></message>
<message><source>Roll the skill, openly or in secret</source>
  <translation>技能ロール／シークレットでロール</translation></message>
<message><source>Roll the treatment</source>
  <translation>治療判定を行う</translation></message>
<message><source>Roll the year first.</source>
  <translation>先にその年のダイスを振ってください。</translation></message>
<message><source>Roll the years</source>
  <translation>年数分を振る</translation></message>
<message><source>Roll up to</source>
  <translation>出目の上限</translation></message>
<message><source>Roll wealth ({dice})</source>
  <translation>財産をロール（{dice}）</translation></message>
<message><source>Roll your dice</source>
  <translation>出目を入力してください</translation></message>
<message><source>Roll {name} for everyone who is ticked</source>
  <translation>チェックした全員で{name}を振る</translation></message>
<message><source>Roll {what}</source>
  <translation>{what}でロール</translation></message>
<message><source>Rolled</source>
  <translation>ロールする</translation></message>
<message><source>Rolled for a new character's yearly income. Empty means that wealth is not rolled.</source>
  <translation>新しい探索者の年収を決めるロールです。空欄なら財産はロールしません。</translation></message>
<message><source>Rolled for each month of treatment that succeeds.</source>
  <translation>治療に成功した月ごとに振ります。</translation></message>
<message><source>Rolled once and doubled</source>
  <translation>1回振って2倍</translation></message>
<message><source>Rolled or bought</source>
  <translation>ロールまたは割り振り</translation></message>
<message><source>Rolled twice</source>
  <translation>2回振る</translation></message>
<message><source>Rolled {total}</source>
  <translation>出目は{total}</translation></message>
<message><source>Rolls appear here. Click a skill on a sheet, or type a command such as 2D6+3 below.</source>
  <translation>ロールの結果がここに並びます。
シートの技能をクリックするか、
下に 2D6+3 などと入力してください。</translation></message>
<message><source>Rolls appear here. Pick an attribute and a skill on a sheet, or type a pool such as .ww7 below.</source>
  <translation>ロールの結果がここに並びます。
シートで能力値と技能を選ぶか、
下に .ww7 などと入力してください。</translation></message>
<message><source>Rolls are hidden from the players.</source>
  <translation>ロールをプレイヤーに見せません。</translation></message>
<message><source>Rolls follow this table's rules, which are in the House rules menu.</source>
  <translation>ロールはこの卓のルールに従います。ルールは「ハウスルール」メニューにあります。</translation></message>
<message><source>Rose</source>
  <translation>ローズ</translation></message>
<message><source>Round that loss down</source>
  <translation>不定の狂気になる喪失量の端数を切り捨てる</translation></message>
<message><source>Round {number}</source>
  <translation>ラウンド {number}</translation></message>
<message><source>Round {number} is over</source>
  <translation>ラウンド{number}終了</translation></message>
<message><source>Rounded down, and at least 01.</source>
  <translation>端数切り捨て、最低でも01です。</translation></message>
<message><source>Rounded down.</source>
  <translation>端数は切り捨てます。</translation></message>
<message><source>Rounding of divisions</source>
  <translation>割り算の端数処理</translation></message>
<message><source>Rounds awake for one willpower</source>
  <translation>意志力1点で意識を保てるラウンド数</translation></message>
<message><source>Rounds of work to clear it: {count}</source>
  <translation>直すのにあと{count}ラウンド</translation></message>
<message><source>Rounds to clear a jam</source>
  <translation>弾詰まりを直すラウンド数</translation></message>
<message><source>Rounds to save the dying</source>
  <translation>瀕死から救えるラウンド数</translation></message>
<message><source>Ruler</source>
  <translation>定規</translation></message>
<message><source>Rules</source>
  <translation>ルール</translation></message>
<message><source>Rules in words</source>
  <translation>その他の取り決め</translation></message>
<message><source>Rules of age</source>
  <translation>年齢のルール</translation></message>
<message><source>Rules that Takuban does not apply itself. They travel in the file and are printed on the handout.</source>
  <translation>卓番が自動では処理しないルールです。ルールファイルに含まれ、「ルールのまとめ」にも載ります。</translation></message>
<message><source>Rules: {name}</source>
  <translation>ルール：{name}</translation></message>
<message><source>Ruleset</source>
  <translation>ルールファイル</translation></message>
<message><source>Run a campaign as {referee}</source>
  <translation>{referee}としてキャンペーンを作る</translation></message>
<message><source>SAN alone</source>
  <translation>SANのみ</translation></message>
<message><source>SAN check</source>
  <translation>正気度ロール</translation></message>
<message><source>SAN check for the party</source>
  <translation>全員で正気度ロール</translation></message>
<message><source>SAN check {loss}</source>
  <translation>正気度ロール {loss}</translation></message>
<message><source>SAN check, with SAN given if need be: .sc 1/1D6 60</source>
  <translation>正気度ロール（SANも指定可）：.sc 1/1D6 60</translation></message>
<message><source>SAN check: sc 1/1D6</source>
  <translation>正気度ロール：sc 1/1D6</translation></message>
<message><source>SAN checks</source>
  <translation>正気度ロール</translation></message>
<message><source>SAN checks have criticals and fumbles</source>
  <translation>正気度ロールにクリティカルとファンブルを適用する</translation></message>
<message><source>SAN cost</source><comment>creature</comment>
  <translation>正気度喪失</translation></message>
<message><source>SAN for mastering a skill</source>
  <translation>熟達によるSAN回復</translation></message>
<message><source>SAN for {skill} reaching {value}</source>
  <translation>{skill}が{value}に達したことによるSAN回復</translation></message>
<message><source>SAN loss</source>
  <translation>正気度喪失</translation></message>
<message><source>SAN lost in a bad month</source>
  <translation>治療に失敗した月のSAN喪失</translation></message>
<message><source>SAN lost in month {month}</source>
  <translation>{month}か月目のSAN喪失</translation></message>
<message><source>SAN regained in a good month</source>
  <translation>治療に成功した月のSAN回復</translation></message>
<message><source>SAN regained in month {month}</source>
  <translation>{month}か月目のSAN回復</translation></message>
<message><source>SAN reward</source>
  <translation>SAN報酬</translation></message>
<message><source>SAN was given, so the sheet is unchanged</source>
  <translation>SANを指定したため、シートは変更しません</translation></message>
<message><source>ST</source>
  <translation>ST</translation></message>
<message><source>ST only</source>
  <translation>STのみ</translation></message>
<message><source>ST's guide</source>
  <translation>STガイド</translation></message>
<message><source>STR+SIZ for each further D6</source>
  <translation>1D6増えるごとのSTR+SIZ</translation></message>
<message><source>STR+SIZ up to</source>
  <translation>STR+SIZの上限</translation></message>
<message><source>Same cell</source>
  <translation>同じマス</translation></message>
<message><source>Same for the other enemies</source>
  <translation>残りの敵も同じ</translation></message>
<message><source>Save a copy</source>
  <translation>コピーを保存</translation></message>
<message><source>Save a copy…</source>
  <translation>コピーを保存…</translation></message>
<message><source>Save as PDF…</source>
  <translation>PDFで保存…</translation></message>
<message><source>Save as a picture</source>
  <translation>画像として保存</translation></message>
<message><source>Save as a template</source>
  <translation>テンプレートとして保存</translation></message>
<message><source>Save the players' picture…</source>
  <translation>プレイヤー用の画像を保存…</translation></message>
<message><source>Save the {referee}'s picture…</source>
  <translation>{referee}用の画像を保存…</translation></message>
<message><source>Save this character as one file, to send to the {referee}</source>
  <translation>{referee}に送るために、このキャラクターを1つのファイルに保存します</translation></message>
<message><source>Save this pool</source>
  <translation>このプールを保存</translation></message>
<message><source>Saved as the template “{name}”.</source>
  <translation>テンプレート「{name}」として保存しました。</translation></message>
<message><source>Saved pools</source>
  <translation>保存したプール</translation></message>
<message><source>Saved {name}.</source>
  <translation>{name}を保存しました。</translation></message>
<message><source>Saved {name}. A player opens it in Takuban.</source>
  <translation>{name}を保存しました。プレイヤーは卓番でこのファイルを開きます。</translation></message>
<message><source>Saved {name}. Open it in another campaign.</source>
  <translation>{name}を保存しました。別のキャンペーンで開けます。</translation></message>
<message><source>Saved {name}. Send it to the player.</source>
  <translation>{name}を保存しました。プレイヤーに送ってください。</translation></message>
<message><source>Saved {name}. Send it to the {referee}.</source>
  <translation>{name}を保存しました。{referee}に送ってください。</translation></message>
<message><source>Save…</source>
  <translation>保存…</translation></message>
<message><source>Saving the sheets…</source>
  <translation>シートを保存中…</translation></message>
<message><source>Savings</source>
  <translation>預金</translation></message>
<message><source>Say how many dice, as in .ww7 or .ww7a9.</source>
  <translation>.ww7 や .ww7a9 のようにダイスの数を指定してください。</translation></message>
<message><source>Say what changes and by how much, as in :HP-3.</source>
  <translation>:HP-3 のように、何をいくつ変えるか指定してください。</translation></message>
<message><source>Say what to check, as in .ra 侦查 or .ra 侦查 60.</source>
  <translation>.ra 目星 や .ra 目星 60 のように技能を指定してください。</translation></message>
<message><source>Say which faces add a die, as in {example}.</source>
  <translation>{example} のように、振り足す出目を指定してください。</translation></message>
<message><source>Say which skill grows, as in .en 侦查.</source>
  <translation>「.en 目星」のように、成長させる技能を指定してください。</translation></message>
<message><source>Say whose words, which, and what the player wants to know.</source>
  <translation>誰のどの発言について、何を知りたいのかを入力してください。</translation></message>
<message><source>Scars and disorders</source>
  <translation>負傷と精神的な障害</translation></message>
<message><source>Scenario</source>
  <translation>シナリオ</translation></message>
<message><source>Scenario begun: {title}</source>
  <translation>シナリオ開始：{title}</translation></message>
<message><source>Scenario ended: {title}</source>
  <translation>シナリオ終了：{title}</translation></message>
<message><source>Scenario title</source>
  <translation>シナリオのタイトル</translation></message>
<message><source>Scenario {number}</source>
  <translation>シナリオ{number}</translation></message>
<message><source>Scenario {number}, begun on {date}</source>
  <translation>シナリオ{number}（{date} 開始）</translation></message>
<message><source>Scenario: {title}</source>
  <translation>シナリオ：{title}</translation></message>
<message><source>Scenario: {title} (ending)</source>
  <translation>シナリオ：{title}（終了処理中）</translation></message>
<message><source>Scenarios finished</source>
  <translation>通過シナリオ数</translation></message>
<message><source>Scene {number}</source>
  <translation>シーン{number}</translation></message>
<message><source>School and degrees</source>
  <translation>学校と学位</translation></message>
<message><source>Score</source><comment>of a trait</comment>
  <translation>点数</translation></message>
<message><source>Score of a virtue or vice kept as a trait</source>
  <translation>特性として残した美徳・悪徳の点数</translation></message>
<message><source>Search skills</source>
  <translation>技能を検索</translation></message>
<message><source>Search the log</source>
  <translation>ログを検索</translation></message>
<message><source>Search the notes</source>
  <translation>メモを検索</translation></message>
<message><source>Search the rules</source>
  <translation>ルールを検索</translation></message>
<message><source>Second extra skill of a good year</source>
  <translation>実りある年の追加技能2</translation></message>
<message><source>Seconds in a combat round</source>
  <translation>戦闘1ラウンドの秒数</translation></message>
<message><source>Secret</source>
  <translation>シークレット</translation></message>
<message><source>Secret</source><comment>background</comment>
  <translation>秘密</translation></message>
<message><source>Secret</source><comment>party button</comment>
  <translation>非公開</translation></message>
<message><source>Secret</source><comment>with no dice</comment>
  <translation>非公開</translation></message>
<message><source>Secret criminals are allowed</source>
  <translation>裏の顔が犯罪者の探索者を認める</translation></message>
<message><source>Secret rolls on or off</source>
  <translation>シークレットの切り替え</translation></message>
<message><source>Secretly a criminal</source>
  <translation>裏の顔は犯罪者</translation></message>
<message><source>Select</source><comment>map tool</comment>
  <translation>選択</translation></message>
<message><source>Separate them with commas</source>
  <translation>「、」で区切って入力</translation></message>
<message><source>Set</source><comment>the clock</comment>
  <translation>合わせる</translation></message>
<message><source>Set by hand</source>
  <translation>手動で設定した値</translation></message>
<message><source>Set the clock</source>
  <translation>時刻を合わせる</translation></message>
<message><source>Set the clock…</source>
  <translation>時刻を合わせる…</translation></message>
<message><source>Sets the DC for {name}</source>
  <translation>{name}の難易度になります</translation></message>
<message><source>Share the total among the eight.</source>
  <translation>合計値を8つの能力値に割り振ってください。</translation></message>
<message><source>Sheathe</source>
  <translation>納刀</translation></message>
<message><source>Sheet</source>
  <translation>シート</translation></message>
<message><source>Sheets affected: {count}</source>
  <translation>影響を受けるシート：{count}</translation></message>
<message><source>Sheets saved: {count}. Send each player their own file.</source>
  <translation>{count}人分のシートを保存しました。各プレイヤーに本人のファイルを送ってください。</translation></message>
<message><source>Sheets, dice and a map that know your table's rules.</source>
  <translation>卓のルールどおりに動く、シートとダイスとマップ。</translation></message>
<message><source>Shock from a wound of (%)</source>
  <translation>ショックロールになるダメージの割合（%）</translation></message>
<message><source>Shock roll {chance}</source>
  <translation>ショックロール {chance}</translation></message>
<message><source>Shots</source>
  <translation>攻撃回数</translation></message>
<message><source>Shots</source><comment>combat</comment>
  <translation>発射数</translation></message>
<message><source>Show a tab; a second time, move the keyboard into it</source>
  <translation>タブを表示（もう一度押すとタブの中へ移動）</translation></message>
<message><source>Show how this sheet stands with the rules</source>
  <translation>ルールに合っているかを確認</translation></message>
<message><source>Show the data folder and error log</source>
  <translation>データフォルダーとエラーログを表示</translation></message>
<message><source>Show the fight's map</source>
  <translation>戦闘中のマップを表示</translation></message>
<message><source>Show the folder</source>
  <translation>フォルダーを開く</translation></message>
<message><source>Show the log</source>
  <translation>エラーログを表示</translation></message>
<message><source>Show the odds as a chart</source>
  <translation>確率をグラフで表示</translation></message>
<message><source>Show the sheet</source>
  <translation>シートを表示</translation></message>
<message><source>Show this map</source>
  <translation>このマップを見せる</translation></message>
<message><source>Show to the players</source>
  <translation>プレイヤーに見せる</translation></message>
<message><source>Show untrained skills</source>
  <translation>未習得の技能も表示</translation></message>
<message><source>Side</source><comment>fight</comment>
  <translation>陣営</translation></message>
<message><source>Side plots</source>
  <translation>サブストーリー</translation></message>
<message><source>Side plots of grade {grade}</source>
  <translation>{grade}級サブストーリー</translation></message>
<message><source>Sides of the initiative die</source>
  <translation>イニシアチブのダイスの面数</translation></message>
<message><source>Size</source><comment>of a body</comment>
  <translation>サイズ</translation></message>
<message><source>Size in cells</source>
  <translation>大きさ（マス）</translation></message>
<message><source>Size, scale and background…</source>
  <translation>名前・大きさ・背景…</translation></message>
<message><source>Skill</source>
  <translation>技能</translation></message>
<message><source>Skill</source><comment>combat</comment>
  <translation>技能</translation></message>
<message><source>Skill points</source>
  <translation>技能ポイント</translation></message>
<message><source>Skill points: first share</source>
  <translation>技能ポイント：第1枠</translation></message>
<message><source>Skill points: second share</source>
  <translation>技能ポイント：第2枠</translation></message>
<message><source>Skill points: third share</source>
  <translation>技能ポイント：第3枠</translation></message>
<message><source>Skill ranks that give a bonus success</source>
  <translation>追加成功を得る技能ランク</translation></message>
<message><source>Skills</source>
  <translation>技能</translation></message>
<message><source>Skills for a negotiation</source>
  <translation>交渉に使う技能</translation></message>
<message><source>Skills for either phase</source>
  <translation>どちらのフェイズでも使える技能</translation></message>
<message><source>Skills grow up to</source>
  <translation>成長の上限</translation></message>
<message><source>Skills in a good year</source>
  <translation>実りある年の技能数</translation></message>
<message><source>Skills in an ordinary year</source>
  <translation>平凡な年の技能数</translation></message>
<message><source>Skills keep their totals, but not their split of points.</source>
  <translation>技能の合計値は残りますが、ポイントの内訳は残りません。</translation></message>
<message><source>Skills known by their totals alone: {count}, with {points} points above their bases. The sheet does not show which of these are occupation points, interest points or growth.</source>
  <translation>合計値しか分からない技能が{count}個あり、初期値より計{points}高くなっています。職業ポイント、興味ポイント、成長の内訳はシートから分かりません。</translation></message>
<message><source>Skills stop at the same value as with growth rolls.</source>
  <translation>上限は成長判定と同じです。</translation></message>
<message><source>Skills take their 6th edition base: {changes}</source>
  <translation>技能を6版の初期値にします：{changes}</translation></message>
<message><source>Skills take their 6th edition names: {changes}</source>
  <translation>技能を6版の名前にします：{changes}</translation></message>
<message><source>Skills that are not used</source>
  <translation>採用しない技能</translation></message>
<message><source>Skills that grow only as occupation skills</source>
  <translation>職業技能の場合のみ成長する技能</translation></message>
<message><source>Skills that heal</source>
  <translation>回復に使える技能</translation></message>
<message><source>Skills that never grow</source>
  <translation>成長しない技能</translation></message>
<message><source>Skills that take no interest points</source>
  <translation>興味ポイントを振れない技能</translation></message>
<message><source>Skills that take no points</source>
  <translation>ポイントを振れない技能</translation></message>
<message><source>Skills to choose</source>
  <translation>選択する技能の数</translation></message>
<message><source>Skills up to {cap}</source>
  <translation>技能は{cap}まで</translation></message>
<message><source>Skip</source>
  <translation>スキップ</translation></message>
<message><source>Skip</source><comment>fight</comment>
  <translation>スキップ</translation></message>
<message><source>Skip for this round</source>
  <translation>このラウンドの手番を飛ばす</translation></message>
<message><source>Slap</source>
  <translation>精神分析（物理）</translation></message>
<message><source>Slapped. {result}</source>
  <translation>精神分析（物理）。{result}</translation></message>
<message><source>Snap them out of it</source>
  <translation>殴って正気に戻す</translation></message>
<message><source>Social</source><comment>attribute group</comment>
  <translation>社会</translation></message>
<message><source>Social</source><comment>skill category</comment>
  <translation>交渉技能</translation></message>
<message><source>Something else</source>
  <translation>それ以外</translation></message>
<message><source>Something else</source><comment>in a fight</comment>
  <translation>その他</translation></message>
<message><source>Something went wrong in Takuban itself. Your campaign is saved.</source>
  <translation>卓番の内部でエラーが起きました。キャンペーンは保存されています。</translation></message>
<message><source>Sorts of attack</source>
  <translation>攻撃の種類</translation></message>
<message><source>Special</source>
  <translation>スペシャル</translation></message>
<message><source>Specialisations</source>
  <translation>専門分野</translation></message>
<message><source>Specialise…</source>
  <translation>分野を指定…</translation></message>
<message><source>Specials count</source>
  <translation>スペシャルを使う場面</translation></message>
<message><source>Specialties</source><comment>of a pool</comment>
  <translation>専門</translation></message>
<message><source>Specialties at creation</source>
  <translation>作成時の専門の数</translation></message>
<message><source>Spell</source>
  <translation>呪文</translation></message>
<message><source>Spell</source><comment>combat</comment>
  <translation>呪文</translation></message>
<message><source>Spells and tomes</source>
  <translation>呪文と魔道書</translation></message>
<message><source>Spent</source>
  <translation>使用済み</translation></message>
<message><source>Spent, and this category's share. Free points pay for the rest.</source>
  <translation>使用したポイントと、この分類の枠です。超えた分は自由ポイントで払います。</translation></message>
<message><source>Spreadsheet (CSV)</source>
  <translation>表計算（CSV）</translation></message>
<message><source>Square grid</source>
  <translation>方眼</translation></message>
<message><source>Standard action</source>
  <translation>標準アクション</translation></message>
<message><source>Standard actions in a round</source>
  <translation>1ラウンドの標準アクション数</translation></message>
<message><source>Start a campaign</source>
  <translation>キャンペーンを始める</translation></message>
<message><source>Start a campaign for that game</source>
  <translation>そのゲームでキャンペーンを始める</translation></message>
<message><source>Start a pool, or add a die to it</source>
  <translation>プールを作る、またはダイスを1個足す</translation></message>
<message><source>Start from</source>
  <translation>もとにするルール</translation></message>
<message><source>Starting SAN</source>
  <translation>初期SAN</translation></message>
<message><source>State of mind</source>
  <translation>精神状態</translation></message>
<message><source>Status</source><comment>of a log entry</comment>
  <translation>状態</translation></message>
<message><source>Stays into the next scenario: {symptom}</source>
  <translation>次のシナリオに持ち越し：{symptom}</translation></message>
<message><source>Step of creation</source>
  <translation>作成の手順</translation></message>
<message><source>Steps for a diagonal</source>
  <translation>斜め1マスの歩数</translation></message>
<message><source>Still playing {title}</source>
  <translation>「{title}」に参加中です</translation></message>
<message><source>Stop showing</source>
  <translation>表示をやめる</translation></message>
<message><source>Stop the bleeding</source>
  <translation>止血する</translation></message>
<message><source>Stopped after {count} of {total} characters.</source>
  <translation>{total}人のうち{count}人を追加したところで中止しました。</translation></message>
<message><source>Stops all melee damage</source>
  <translation>近接ダメージを0にする</translation></message>
<message><source>Stops at {cap}</source>
  <translation>上限{cap}まで</translation></message>
<message><source>Str. needed</source>
  <translation>必要筋力</translation></message>
<message><source>Strangle</source>
  <translation>首を絞める</translation></message>
<message><source>Strangled</source>
  <translation>首絞め</translation></message>
<message><source>Strength needed</source>
  <translation>必要筋力</translation></message>
<message><source>Strike all</source>
  <translation>すべて取り消す</translation></message>
<message><source>Strike one mark</source>
  <translation>チェックを1つ取り消す</translation></message>
<message><source>Student</source>
  <translation>学生</translation></message>
<message><source>Success</source>
  <translation>成功</translation></message>
<message><source>Success at base value</source>
  <translation>初期値成功</translation></message>
<message><source>Success {chance}</source>
  <translation>成功率 {chance}</translation></message>
<message><source>Successes</source>
  <translation>成功数</translation></message>
<message><source>Successes at base value raise a skill up to</source>
  <translation>初期値成功による成長の上限</translation></message>
<message><source>Successes {count}</source>
  <translation>成功数{count}</translation></message>
<message><source>Successes: {count}</source>
  <translation>成功数 {count}</translation></message>
<message><source>Such a character puts every language point on the first language.</source>
  <translation>該当するキャラクターは、言語ポイントをすべて最初の言語に使います。</translation></message>
<message><source>Supplements</source><comment>skill category</comment>
  <translation>サプリメントの技能</translation></message>
<message><source>Survived</source>
  <translation>生還</translation></message>
<message><source>Swap</source>
  <translation>入れ替える</translation></message>
<message><source>Swap ({count} left)</source>
  <translation>入れ替える（残り{count}回）</translation></message>
<message><source>Swaps</source>
  <translation>入れ替え</translation></message>
<message><source>Swaps used: {count}</source>
  <translation>入れ替え：{count}回</translation></message>
<message><source>Swift action</source>
  <translation>即行アクション</translation></message>
<message><source>Swift actions in a round</source>
  <translation>1ラウンドの即行アクション数</translation></message>
<message><source>Switch</source>
  <translation>有効</translation></message>
<message><source>Sword</source>
  <translation>刀剣</translation></message>
<message><source>Symptom</source>
  <translation>症状</translation></message>
<message><source>Symptoms of indefinite insanity</source>
  <translation>不定の狂気表</translation></message>
<message><source>Symptoms of temporary insanity</source>
  <translation>一時的狂気表</translation></message>
<message><source>Tags</source>
  <translation>タグ</translation></message>
<message><source>Take back the declaration</source>
  <translation>宣言を取り消す</translation></message>
<message><source>Take back “{action}”</source>
  <translation>「{action}」を取り消す</translation></message>
<message><source>Take damage: :HP-2B 1L</source>
  <translation>ダメージを受ける：:HP-2B 1L</translation></message>
<message><source>Take off the map</source>
  <translation>マップから外す</translation></message>
<message><source>Take out of the fight</source>
  <translation>戦闘から外す</translation></message>
<message><source>Take out {name}</source>
  <translation>{name}を外す</translation></message>
<message><source>Take the newer built-in rules?</source>
  <translation>新しい内蔵ルールを取り込みますか？</translation></message>
<message><source>Take the newer rules</source>
  <translation>新しいルールを取り込む</translation></message>
<message><source>Take this change for age back</source>
  <translation>年齢によるこの増減を取り消す</translation></message>
<message><source>Take this choice back</source>
  <translation>この選択を取り消す</translation></message>
<message><source>Taken off the damage of each hit.</source>
  <translation>命中のたびにダメージから引かれます。</translation></message>
<message><source>Taken off the map: {names}</source>
  <translation>マップから除外：{names}</translation></message>
<message><source>Taken on each failed roll. Armour does not help.</source>
  <translation>ロールに失敗するたびに受けます。装甲は無効です。</translation></message>
<message><source>Takes a specialisation</source>
  <translation>専門分野あり</translation></message>
<message><source>Takes half damage</source>
  <translation>ダメージ半減</translation></message>
<message><source>Takes minimum damage</source>
  <translation>最小ダメージ</translation></message>
<message><source>Takes no damage</source>
  <translation>ダメージ無効</translation></message>
<message><source>Takes no points</source>
  <translation>ポイント不可</translation></message>
<message><source>Takes one hit meant for the ally. In the same cell it needs no roll.</source>
  <translation>味方への命中を1回引き受けます。同じマスならロール不要です。</translation></message>
<message><source>Takes the hit</source>
  <translation>かばう</translation></message>
<message><source>Takuban</source>
  <translation>卓番</translation></message>
<message><source>Takuban character file</source>
  <translation>卓番のキャラクターファイル</translation></message>
<message><source>Takuban has no decks or lists of names. To draw from your own, type choice[a,b,c].</source>
  <translation>卓番にデッキや名前の一覧はありません。自分の候補から選ぶには choice[a,b,c] と入力してください。</translation></message>
<message><source>Takuban plays the 6th edition. Converting makes these changes, and leaves the file as it is.</source>
  <translation>卓番は6版に対応しています。変換すると次のように変わります。元のファイルは変更しません。</translation></message>
<message><source>Takuban stopped while the house rules were being edited. The changes were kept.</source>
  <translation>ハウスルールの編集中に卓番が止まりました。変更は残っています。</translation></message>
<message><source>Target</source><comment>combat</comment>
  <translation>対象</translation></message>
<message><source>Target</source><comment>of a roll</comment>
  <translation>目標値</translation></message>
<message><source>Target</source><comment>of an attack</comment>
  <translation>対象</translation></message>
<message><source>Target's willpower for defence</source>
  <translation>対象が意志力で防御</translation></message>
<message><source>Taunt</source>
  <translation>挑発</translation></message>
<message><source>Taunt, flee</source>
  <translation>挑発・逃走</translation></message>
<message><source>Teal</source>
  <translation>青緑</translation></message>
<message><source>Template</source>
  <translation>テンプレート</translation></message>
<message><source>Templates</source>
  <translation>テンプレート</translation></message>
<message><source>Temporary insanity</source>
  <translation>一時的狂気</translation></message>
<message><source>Terrain</source>
  <translation>悪路</translation></message>
<message><source>Text</source><comment>of a rule</comment>
  <translation>本文</translation></message>
<message><source>That action has been played. Undo takes it back.</source>
  <translation>その行動は解決済みです。「元に戻す」で取り消せます。</translation></message>
<message><source>That belongs to the normal phase</source>
  <translation>通常フェイズの行動です</translation></message>
<message><source>That cannot be set for {name}.</source>
  <translation>{name}にその設定はできません。</translation></message>
<message><source>That is the open campaign itself. Give the copy another name.</source>
  <translation>開いているキャンペーンと同じファイルです。別の名前を付けてください。</translation></message>
<message><source>That is {distance}, and one move covers {speed}</source>
  <translation>距離は{distance}ですが、1回の移動は{speed}までです</translation></message>
<message><source>That limit includes point-blank</source>
  <translation>その上限にゼロ射程も含める</translation></message>
<message><source>That of a grown human. A sheet can state another.</source>
  <translation>成人の値です。シートごとに変更できます。</translation></message>
<message><source>The 6th edition has no use for these: {changes}</source>
  <translation>6版では使わないため省きます：{changes}</translation></message>
<message><source>The KP answers {name}: {answer}</source>
  <translation>KPから{name}へ：{answer}</translation></message>
<message><source>The KP can lift this for a fighter.</source>
  <translation>KPはキャラクターごとに上限を外せます。</translation></message>
<message><source>The KP says which attacks it can stop.</source>
  <translation>どの攻撃を防げるかはKPが決めます。</translation></message>
<message><source>The KP's list. Where an occupation names nothing to choose from, any skill may be chosen.</source>
  <translation>KPが用意する職業の一覧です。選択肢の指定がない職業では、どの技能でも選べます。</translation></message>
<message><source>The Moon Bathhouse</source>
  <translation>月の湯の終い湯</translation></message>
<message><source>The Mythos</source>
  <translation>神話的恐怖</translation></message>
<message><source>The Shenmao rules, with this table's own additions</source>
  <translation>神猫卓のルールに、天堂卓独自のルールを追加</translation></message>
<message><source>The age is {age}, but the minimum for this EDU is {minimum}.</source>
  <translation>年齢は{age}歳ですが、このEDUでの最低年齢は{minimum}歳です。</translation></message>
<message><source>The age of {age} is under the minimum of {minimum}, but EDU may have grown in play.</source>
  <translation>{age}歳は最低年齢の{minimum}歳を下回りますが、EDUがプレイ中に成長した可能性があります。</translation></message>
<message><source>The amount follows the two ticks, or type another. Maximum SAN falls with it.</source>
  <translation>上昇量は2つのチェックで決まり、直接入力もできます。最大SANはその分下がります。</translation></message>
<message><source>The app's dice</source>
  <translation>アプリのダイス</translation></message>
<message><source>The attacker picks where. 0 means no push.</source>
  <translation>押し出す先は攻撃側が選びます。0なら押し出しません。</translation></message>
<message><source>The backup of {time} is open as a new file.</source>
  <translation>{time}のバックアップを新しいファイルとして開きました。</translation></message>
<message><source>The base game, with no house rules</source>
  <translation>ハウスルールなしの基本ルール</translation></message>
<message><source>The bin is empty. Undo brings back what was in it.</source>
  <translation>ごみ箱を空にしました。「元に戻す」で取り消せます。</translation></message>
<message><source>The bonus for each range of STR+SIZ.</source>
  <translation>STR+SIZの範囲ごとのボーナスです。</translation></message>
<message><source>The cap on a beginner's first character. 0 means the same cap as for everyone.</source>
  <translation>初心者が初めて作る探索者の上限です。0ならほかの探索者と同じです。</translation></message>
<message><source>The chance on the resistance table when both sides are equal.</source>
  <translation>能動側と受動側が同じ値のときの抵抗表の成功率です。</translation></message>
<message><source>The characteristics add up to {total}, but are bought from {limit}.</source>
  <translation>能力値の合計が{total}ですが、割り振れるのは{limit}までです。</translation></message>
<message><source>The characteristics add up to {total}, over {limit}, but how they began is not known.</source>
  <translation>能力値の合計{total}は{limit}を超えますが、作成時の状態は分かりません。</translation></message>
<message><source>The clock is set to {now}</source>
  <translation>時刻を{now}に変更</translation></message>
<message><source>The cost “{cost}” cannot be rolled</source>
  <translation>コスト「{cost}」はロールできません</translation></message>
<message><source>The cost “{cost}” must be dice or a number, such as 1D6.</source>
  <translation>コスト「{cost}」は、1D6のようなダイスか数値にしてください。</translation></message>
<message><source>The damage bonus counts once either way.</source>
  <translation>どちらでもダメージ・ボーナスは1回分です。</translation></message>
<message><source>The damage bonus is added.</source>
  <translation>ダメージ・ボーナスを加えます。</translation></message>
<message><source>The damage of {weapon}, “{damage}”, cannot be rolled</source>
  <translation>{weapon}のダメージ「{damage}」はロールできません</translation></message>
<message><source>The damage of {weapon}, “{damage}”, cannot be rolled. Write it as dice, such as 1D6+1.</source>
  <translation>{weapon}のダメージ「{damage}」はロールできません。1D6+1のようなダイスで書いてください。</translation></message>
<message><source>The declarations are over</source>
  <translation>行動宣言は終わっています</translation></message>
<message><source>The declared target is gone</source>
  <translation>宣言した対象がいません</translation></message>
<message><source>The dice rolled for this characteristic when a character is made.</source>
  <translation>作成時にこの能力値を決めるダイスです。</translation></message>
<message><source>The die has as many sides as the table has rows.</source>
  <translation>表の行数と同じ面数のダイスを振ります。</translation></message>
<message><source>The disk is full, so {name} was not changed. Free some space and try again.</source>
  <translation>ディスクがいっぱいのため、{name}は変更されていません。空きを作ってやり直してください。</translation></message>
<message><source>The disk is full.</source>
  <translation>ディスクに空きがありません。</translation></message>
<message><source>The drive is read-only.</source>
  <translation>ドライブが読み取り専用です。</translation></message>
<message><source>The eight bought characteristics add up to this at most.</source>
  <translation>割り振った8つの能力値の合計はこの値までです。</translation></message>
<message><source>The encoding of this file cannot be told for certain. Save it as UTF-8.</source>
  <translation>このファイルの文字コードを判別できません。UTF-8で保存し直してください。</translation></message>
<message><source>The faces for {names} were entered by hand.</source>
  <translation>{names}の出目は手入力されたものです。</translation></message>
<message><source>The fight begins</source>
  <translation>戦闘開始</translation></message>
<message><source>The fight is over</source>
  <translation>戦闘終了</translation></message>
<message><source>The file cannot be read: {reason}</source>
  <translation>ファイルを読み込めません：{reason}</translation></message>
<message><source>The file cannot be written: {reason}</source>
  <translation>ファイルを書き込めません：{reason}</translation></message>
<message><source>The file's sheet replaces the one here.</source>
  <translation>手元のシートをファイルの内容で置き換えます。</translation></message>
<message><source>The first point is lost one full span of years after this age.</source>
  <translation>この年齢から所定の年数がたつと、最初の1点が減ります。</translation></message>
<message><source>The fraction is dropped. Bonus successes still follow the whole rank.</source>
  <translation>端数は切り捨てます。追加成功は元のランクで決まります。</translation></message>
<message><source>The hits are one die with as many sides as shots, and only the first can impale.</source>
  <translation>命中数は発射数と同じ面数のダイス1個で決め、貫通するのは初弾だけです。</translation></message>
<message><source>The income for each result of the wealth roll.</source>
  <translation>財産ロールの出目ごとの年収です。</translation></message>
<message><source>The last of them ends with a roll of Mechanical Repair or the gun's skill.</source>
  <translation>最後のラウンドに機械修理かその火器の技能でロールします。</translation></message>
<message><source>The limits that such a character is free of. The cap, and the need for a reason, stay.</source>
  <translation>この卓専用の探索者が免除される制限です。技能の上限と、理由の記入は免除されません。</translation></message>
<message><source>The log records what was waived.</source>
  <translation>許可した内容はログに残ります。</translation></message>
<message><source>The mark from a secret roll always waits for the end.</source>
  <translation>シークレットでついたチェックは、常に終了時に判定します。</translation></message>
<message><source>The newer rules were taken. Review them before applying.</source>
  <translation>新しいルールを取り込みました。適用の前に内容を確認できます。</translation></message>
<message><source>The number after “{letter}” must be at least {lowest}.</source>
  <translation>「{letter}」の後の数は{lowest}以上にしてください。</translation></message>
<message><source>The number of dice cannot be negative.</source>
  <translation>ダイスの数をマイナスにはできません。</translation></message>
<message><source>The output would replace the file that is being read. Give it another name.</source>
  <translation>読み込むファイルを上書きしてしまいます。別の名前を指定してください。</translation></message>
<message><source>The picture of {name} is not in this file.</source>
  <translation>{name}の画像はこのファイルに入っていません。</translation></message>
<message><source>The picture was not loaded.</source>
  <translation>画像は読み込んでいません。</translation></message>
<message><source>The player chooses them from the student's field.</source>
  <translation>プレイヤーが専攻分野から選びます。</translation></message>
<message><source>The player may add part of their Cthulhu Mythos to the chance, and then loses more.</source>
  <translation>プレイヤーは神話技能の一部を成功率に加えられますが、喪失量が増えます。</translation></message>
<message><source>The player takes each point of decline from one of these.</source>
  <translation>加齢による減少は、この中から選んで適用します。</translation></message>
<message><source>The points spent</source>
  <translation>振ったポイント</translation></message>
<message><source>The points that a new character spends on any skills.</source>
  <translation>作成時に好きな技能へ割り振るポイントです。</translation></message>
<message><source>The points that a new character spends on occupation skills.</source>
  <translation>作成時に職業技能へ割り振るポイントです。</translation></message>
<message><source>The portrait was left out. {reason}</source>
  <translation>立ち絵は読み込めませんでした。{reason}</translation></message>
<message><source>The reason is a professional's training</source>
  <translation>専門的な訓練による習得</translation></message>
<message><source>The relief is over: {symptom}</source>
  <translation>症状が再び現れる：{symptom}</translation></message>
<message><source>The rest like {name}</source>
  <translation>残りも{name}と同じ</translation></message>
<message><source>The result passes the limit of {limit:,}.</source>
  <translation>結果が上限の{limit:,}を超えます。</translation></message>
<message><source>The roll spends one willpower.</source>
  <translation>ロール時に意志力を1点使います。</translation></message>
<message><source>The row {row} has {found} numbers for {wanted} columns, so which is which cannot be told.</source>
  <translation>{row}の行は{wanted}列に対して数値が{found}個あり、どれがどの値か判断できません。</translation></message>
<message><source>The rules changed: {name}</source>
  <translation>ルールを変更：{name}</translation></message>
<message><source>The rules here → the file's</source>
  <translation>手元のルール → ファイルのルール</translation></message>
<message><source>The sheet does not show whether age has taken {due} from {names}.</source>
  <translation>加齢により{names}から{due}を減らしたかどうか、シートからは分かりません。</translation></message>
<message><source>The sheet gives no current SAN, or 0, so the starting SAN is used.</source>
  <translation>現在SAN値が未記入または0のため、初期SAN値を使います。</translation></message>
<message><source>The sheet has no SAN</source>
  <translation>シートにSANがありません</translation></message>
<message><source>The sheet has no record of the rolls for {names}.</source>
  <translation>{names}のロールの記録がシートにありません。</translation></message>
<message><source>The sheet has no value called “{name}”.</source>
  <translation>シートに「{name}」という値はありません。</translation></message>
<message><source>The sheet here stays as it is, and the file's becomes a second character.</source>
  <translation>手元のシートはそのまま残し、ファイルのシートを別のキャラクターとして追加します。</translation></message>
<message><source>The sheet here stays as it is.</source>
  <translation>手元のシートをそのまま残します。</translation></message>
<message><source>The sheet shows every value, so there is no .st show.</source>
  <translation>値はすべてシートに表示されているため、.st show はありません。</translation></message>
<message><source>The sheet will then need the KP's waiver.</source>
  <translation>その場合、KPの許可が必要になります。</translation></message>
<message><source>The skill less its base value is divided by this, and rounded up.</source>
  <translation>技能値から初期値を引き、この値で割って切り上げます。</translation></message>
<message><source>The skill's value</source>
  <translation>技能値</translation></message>
<message><source>The step up to this, and each one after it, costs more than 1.</source>
  <translation>この値に上げるときから、1段階のコストが高くなります。</translation></message>
<message><source>The strangled first roll CON times</source>
  <translation>首絞めの初回ロールのCON倍率</translation></message>
<message><source>The successes that a check loses at rank 0. At 99 the check fails outright, with no roll.</source>
  <translation>ランク0の判定で失う成功数です。99ならロールせず自動失敗になります。</translation></message>
<message><source>The template “{name}” is damaged: {reason}</source>
  <translation>テンプレート「{name}」が壊れています：{reason}</translation></message>
<message><source>The text stops before {missing}, so it may have been cut short.</source>
  <translation>テキストが {missing} の手前で終わっています。途中で切れているかもしれません。</translation></message>
<message><source>The three shares go to the three categories in any order.</source>
  <translation>3つの枠を3つの分類に好きな順で割り当てます。</translation></message>
<message><source>The trait “{name}” changes the budgets by {points}.</source>
  <translation>特徴「{name}」によるポイントの増減があります（{points}）。</translation></message>
<message><source>The translations were made by a language model and have had no native review.</source>
  <translation>翻訳は言語モデルによるもので、ネイティブの確認は受けていません。</translation></message>
<message><source>The weapons that a sheet can pick. A sheet keeps its own copy of each.</source>
  <translation>シートで選べる武器です。シートにはそれぞれのコピーが保存されます。</translation></message>
<message><source>The whole log</source>
  <translation>すべてのログ</translation></message>
<message><source>The whole table</source>
  <translation>卓全体</translation></message>
<message><source>The whole table…</source>
  <translation>表全体を開く…</translation></message>
<message><source>The {referee} plays by {theirs}. The sheets here are checked by {mine}.</source>
  <translation>{referee}のルールは「{theirs}」です。手元のシートは「{mine}」でチェックされます。</translation></message>
<message><source>Theirs</source><comment>two sheets</comment>
  <translation>相手側</translation></message>
<message><source>Theme</source>
  <translation>テーマ</translation></message>
<message><source>There are no dice in this. To calculate, write C(1+2).</source>
  <translation>ダイスが含まれていません。計算だけなら C(1+2) と入力します。</translation></message>
<message><source>There are none yet. One is made every ten minutes of play, and when a campaign closes.</source>
  <translation>まだありません。プレイ中は10分ごとに、またキャンペーンを閉じるときに作成されます。</translation></message>
<message><source>There is no player's sheet to return.</source>
  <translation>返却するプレイヤーのシートがありません。</translation></message>
<message><source>There is no screen to open the window on. These work without one: {commands}.</source>
  <translation>ウィンドウを開く画面がありません。画面なしで使えるのは{commands}です。</translation></message>
<message><source>There is no second monitor. Move the player screen to one, then double-click it.</source>
  <translation>2台目のモニターがありません。つないでから画面を移し、ダブルクリックで全画面にします。</translation></message>
<message><source>There is no setting {key}.</source>
  <translation>{key} という設定はありません。</translation></message>
<message><source>There is no setting {key}. Did you mean {close}?</source>
  <translation>{key} という設定はありません。{close} の誤りではありませんか？</translation></message>
<message><source>There is no such file or folder.</source>
  <translation>そのファイルやフォルダーはありません。</translation></message>
<message><source>There is no target</source>
  <translation>対象がいません</translation></message>
<message><source>There is no text to paste. Copy a character from another tool first.</source>
  <translation>貼り付けるテキストがありません。先にほかのツールでキャラクターをコピーしてください。</translation></message>
<message><source>There is no {name} to use: no sheet with that value is chosen.</source>
  <translation>{name}の値がありません。その値を持つキャラクターを選んでください。</translation></message>
<message><source>There is nobody to pick</source>
  <translation>対象がいません</translation></message>
<message><source>These changes have not been applied to the campaign.</source>
  <translation>この変更はまだキャンペーンに適用されていません。</translation></message>
<message><source>These characteristics were not rolled here.</source>
  <translation>この能力値は、ここでロールしたものではありません。</translation></message>
<message><source>These come from your table. Open its newer file to update them.</source>
  <translation>卓から配られたルールです。新しいファイルを開くと更新できます。</translation></message>
<message><source>These follow the 6th edition's formulas: {changes}</source>
  <translation>6版の計算式で求め直します：{changes}</translation></message>
<message><source>These four stop here, whatever their formulas give.</source>
  <translation>計算式の結果にかかわらず、この4つはこの値が上限です。</translation></message>
<message><source>These go to any category.</source>
  <translation>どの分類にも使えます。</translation></message>
<message><source>These had no place on the sheet, and are in its notes:</source>
  <translation>次の内容はシートに欄がないため、メモに入れました：</translation></message>
<message><source>These had no place on the sheet, and are in its notes: {lines}</source>
  <translation>次の内容はシートに欄がないため、メモに入れました：{lines}</translation></message>
<message><source>These marks are rolled first, so that the others can take the skill further.</source>
  <translation>このチェックを先に判定するので、ほかのチェックでさらに伸ばせます。</translation></message>
<message><source>These may be used in the pre-emptive phase too.</source>
  <translation>これらは先制フェイズでも使えます。</translation></message>
<message><source>These need no D100 over the skill.</source>
  <translation>1D100で技能値を上回る必要がありません。</translation></message>
<message><source>These rules are for another game than this campaign's.</source>
  <translation>このルールは、このキャンペーンとは別のゲームのものです。</translation></message>
<message><source>These rules have no bonus or penalty dice. Set a modifier beside this line instead.</source>
  <translation>このルールにボーナス・ダイスとペナルティ・ダイスはありません。代わりに入力欄のそばで補正を設定してください。</translation></message>
<message><source>These rules have no wealth roll.</source>
  <translation>このルールには財産ロールがありません。</translation></message>
<message><source>These rules leave it out. Other rules that name it pass over it.</source>
  <translation>このルールでは使いません。ほかの設定に名前があっても無視されます。</translation></message>
<message><source>These templates are already here, unchanged.</source>
  <translation>同じ内容のテンプレートがすでにあります。</translation></message>
<message><source>These templates are for {game}, but the rules in use are {rules}.</source>
  <translation>このテンプレートは{game}用ですが、使用中のルールは{rules}です。</translation></message>
<message><source>These templates were saved by a newer Takuban. Update Takuban to open them.</source>
  <translation>このテンプレートは新しいバージョンの卓番で保存されています。卓番を更新してください。</translation></message>
<message><source>They are compared in this order.</source>
  <translation>この順に比べます。</translation></message>
<message><source>They cannot be declared in the same round.</source>
  <translation>同じラウンドには宣言できません。</translation></message>
<message><source>They earn no marks and cannot be chosen between scenarios.</source>
  <translation>チェックがつかず、幕間成長でも選べません。</translation></message>
<message><source>They earn no marks unless they are among the investigator's occupation skills.</source>
  <translation>探索者の職業技能でなければチェックがつきません。</translation></message>
<message><source>They go on languages and nothing else.</source>
  <translation>言語にだけ使えます。</translation></message>
<message><source>They roll as each round ends, and the multiplier falls by 1 each time.</source>
  <translation>ラウンドの終わりごとにロールし、倍率は1ずつ下がります。</translation></message>
<message><source>This .st command lists no values. A character is written as .st 力量12 敏捷14 …</source>
  <translation>この .st コマンドには値がありません。キャラクターは「.st 力量12 敏捷14 …」のように書きます。</translation></message>
<message><source>This Takuban has newer built-in rules. The campaign keeps its own until you take them.</source>
  <translation>内蔵ルールが更新されています。取り込むまで、キャンペーンは今のルールのままです。</translation></message>
<message><source>This archive has a password or an unusual compression. Make an ordinary zip.</source>
  <translation>この圧縮ファイルにはパスワードがあるか、特殊な圧縮形式です。通常の zip にしてください。</translation></message>
<message><source>This archive is cut short or damaged. Save it again.</source>
  <translation>この圧縮ファイルは途中で切れているか、壊れています。保存し直してください。</translation></message>
<message><source>This archive unpacks to more than the limit of {limit} MB.</source>
  <translation>この圧縮ファイルは、展開すると上限の{limit} MBを超えます。</translation></message>
<message><source>This campaign already plays by these rules.</source>
  <translation>このキャンペーンはすでにこのルールを使っています。</translation></message>
<message><source>This cannot be done: {why}</source>
  <translation>実行できません：{why}</translation></message>
<message><source>This character is already here. The file does not say which of the two is newer.</source>
  <translation>このキャラクターはすでに登録されています。どちらが新しいかは、ファイルからは分かりません。</translation></message>
<message><source>This character is for {game}, but the rules in use are {rules}.</source>
  <translation>これは「{game}」のキャラクターですが、使用中のルールは「{rules}」です。</translation></message>
<message><source>This character is new here.</source>
  <translation>初めて受け取るキャラクターです。</translation></message>
<message><source>This character was saved by a newer Takuban. Update Takuban to open it.</source>
  <translation>このキャラクターは新しいバージョンの卓番で保存されています。卓番を更新してください。</translation></message>
<message><source>This check is written with &lt;=, as in CCB&lt;=60.</source>
  <translation>この判定は CCB&lt;=60 のように &lt;= で指定します。</translation></message>
<message><source>This command belongs to another game than this table's.</source>
  <translation>これは別のゲームのコマンドで、この卓では使いません。</translation></message>
<message><source>This command has no odds to give.</source>
  <translation>このコマンドの確率は計算できません。</translation></message>
<message><source>This command is for a bot in a chat group, and has no use at the table.</source>
  <translation>これはグループチャットのボット用のコマンドで、卓番にはありません。</translation></message>
<message><source>This command needs a character. Choose one first.</source>
  <translation>このコマンドにはキャラクターが必要です。先に選んでください。</translation></message>
<message><source>This divides by zero.</source>
  <translation>0で割ることはできません。</translation></message>
<message><source>This file holds no templates.</source>
  <translation>このファイルにはテンプレートがありません。</translation></message>
<message><source>This file holds {count} characters. The first is taken.</source>
  <translation>このファイルには{count}人のキャラクターがいます。最初の1人を使います。</translation></message>
<message><source>This file is cut short in the middle of a character. Save it again.</source>
  <translation>このファイルは文字の途中で切れています。保存し直してください。</translation></message>
<message><source>This file is empty.</source>
  <translation>このファイルは空です。</translation></message>
<message><source>This file is for a game that this Takuban does not know. Update Takuban to open it.</source>
  <translation>このバージョンの卓番が対応していないゲームのファイルです。卓番を更新してください。</translation></message>
<message><source>This file is larger than the limit of {limit} MB.</source>
  <translation>ファイルが上限の{limit} MBを超えています。</translation></message>
<message><source>This file is not text, or is damaged. Save it again as UTF-8.</source>
  <translation>このファイルはテキストでないか、壊れています。UTF-8で保存し直してください。</translation></message>
<message><source>This file is older than the sheet here.</source>
  <translation>このファイルは手元のシートより古いものです。</translation></message>
<message><source>This file nests too deeply, or holds too long a number, to be a ruleset.</source>
  <translation>入れ子が深すぎるか、数値の桁が多すぎるため、ルールファイルとして読めません。</translation></message>
<message><source>This game has no rules for fights.</source>
  <translation>このゲームには戦闘ルールがありません。</translation></message>
<message><source>This holds for mastering a skill too.</source>
  <translation>技能の熟達による回復にも適用されます。</translation></message>
<message><source>This is a 7th edition sheet in キャラクター保管所's JSON, whose characteristics cannot be told apart. Copy the character as a CCFOLIA piece, which can be converted.</source>
  <translation>これはキャラクター保管所の7版のJSONで、能力値の並びを判別できません。ココフォリアの駒としてコピーすれば変換できます。</translation></message>
<message><source>This is a Call of Cthulhu 7th edition sheet, and these rules are 6th edition.</source>
  <translation>これは新クトゥルフ神話TRPG（7版）のシートです。使用中のルールは6版です。</translation></message>
<message><source>This is not a file of NPC templates.</source>
  <translation>これはNPCテンプレートのファイルではありません。</translation></message>
<message><source>This is not a picture that Takuban can read. Use PNG, JPEG, WebP, GIF or BMP.</source>
  <translation>読み込める画像ではありません。PNG、JPEG、WebP、GIF、BMPを使ってください。</translation></message>
<message><source>This is not a well-formed ruleset file: {reason}</source>
  <translation>ルールファイルの書式が正しくありません：{reason}</translation></message>
<message><source>This is what each investigator's history will say.</source>
  <translation>各探索者の経歴にはこのように記録されます。</translation></message>
<message><source>This is what has changed since last time.</source>
  <translation>前回からの変更点です。</translation></message>
<message><source>This kind of fight has no such action.</source>
  <translation>この戦闘方式にその行動はありません。</translation></message>
<message><source>This loss triggers no insanity.</source>
  <translation>この喪失では狂気に陥りません。</translation></message>
<message><source>This must be a fixed number, without dice.</source>
  <translation>ここにはダイスではなく固定の数値を指定してください。</translation></message>
<message><source>This needs a waiver: {why}</source>
  <translation>許可が必要です：{why}</translation></message>
<message><source>This picture is {width}×{height}, past the limit of {limit} megapixels.</source>
  <translation>この画像は{width}×{height}で、上限の{limit}メガピクセルを超えています。</translation></message>
<message><source>This roll is too large to work out its odds.</source>
  <translation>このロールは大きすぎて確率を計算できません。</translation></message>
<message><source>This ruleset was made by a newer Takuban. Update Takuban to open it.</source>
  <translation>このルールは新しいバージョンの卓番で作られています。卓番を更新してください。</translation></message>
<message><source>This sheet gives both “{first}” and “{second}”. Remove the wrong one.</source>
  <translation>「{first}」と「{second}」の両方が書かれています。誤っているほうを消してください。</translation></message>
<message><source>This sheet is cut short or damaged: {missing} is missing. Save or copy it again, in full.</source>
  <translation>このシートは途中で切れているか壊れていて、{missing} がありません。全体を保存またはコピーし直してください。</translation></message>
<message><source>This sheet is for another game than Call of Cthulhu.</source>
  <translation>これはクトゥルフ神話TRPG以外のゲームのシートです。</translation></message>
<message><source>This spell or tome is no longer on the sheet.</source>
  <translation>この呪文または魔道書は、もうシートにありません。</translation></message>
<message><source>This table plays {game} with no house rules.</source>
  <translation>この卓は「{game}」をハウスルールなしで遊びます。</translation></message>
<message><source>This template…</source>
  <translation>このテンプレート…</translation></message>
<message><source>This text is longer than the limit of {limit:,} lines.</source>
  <translation>このテキストは上限の{limit:,}行を超えています。</translation></message>
<message><source>This was typed and never entered. Copy what you still need.</source>
  <translation>入力したまま確定していない内容です。必要なものをコピーしてください。</translation></message>
<message><source>This weapon is no longer on the sheet.</source>
  <translation>この武器はもうシートにありません。</translation></message>
<message><source>This {format} file is cut short. Save or copy it again, in full.</source>
  <translation>この{format}ファイルは途中で切れています。全体を保存またはコピーし直してください。</translation></message>
<message><source>This {format} file is damaged: {reason}</source>
  <translation>この{format}ファイルは壊れています：{reason}</translation></message>
<message><source>Those ticked</source>
  <translation>チェックした人</translation></message>
<message><source>Thrown</source>
  <translation>投擲</translation></message>
<message><source>Tie of initiative</source>
  <translation>イニシアチブの同値</translation></message>
<message><source>Time</source><comment>of a log entry</comment>
  <translation>日時</translation></message>
<message><source>Time left</source>
  <translation>残り時間</translation></message>
<message><source>Time of day</source>
  <translation>時刻</translation></message>
<message><source>Title</source>
  <translation>タイトル</translation></message>
<message><source>Title and cast</source>
  <translation>タイトルと参加者</translation></message>
<message><source>To get a .st string, choose Character → Copy as.</source>
  <translation>.st の文字列は「キャラクター → 形式を選んでコピー」で作れます。</translation></message>
<message><source>To indefinite</source>
  <translation>不定まで</translation></message>
<message><source>To mend: {count}</source>
  <translation>要修正：{count}</translation></message>
<message><source>To the nearest</source>
  <translation>四捨五入</translation></message>
<message><source>Together</source><comment>two sheets</comment>
  <translation>統合後</translation></message>
<message><source>Token</source>
  <translation>コマ</translation></message>
<message><source>Tome</source>
  <translation>魔道書</translation></message>
<message><source>Too few checks to tell</source>
  <translation>判定がまだ少なすぎます</translation></message>
<message><source>Too few dice to judge yet. Uneven bars are normal this early.</source>
  <translation>判断するにはまだダイスが少なすぎます。今の段階で偏るのは普通です。</translation></message>
<message><source>Too few faces: a D{sides} is due after the {count} given.</source>
  <translation>出目が足りません。{count}個の後にD{sides}が必要です。</translation></message>
<message><source>Too large</source>
  <translation>計算不可</translation></message>
<message><source>Too low for a specialty</source>
  <translation>専門にはランク不足</translation></message>
<message><source>Too many faces: {count} given, {used} needed.</source>
  <translation>出目が多すぎます。必要なのは{used}個ですが、{count}個あります。</translation></message>
<message><source>Total</source>
  <translation>合計</translation></message>
<message><source>Total</source><comment>of dice</comment>
  <translation>合計</translation></message>
<message><source>Total</source><comment>skill points</comment>
  <translation>合計</translation></message>
<message><source>Total to buy characteristics from</source>
  <translation>能力値に割り振る合計値</translation></message>
<message><source>Trait</source>
  <translation>特徴</translation></message>
<message><source>Trait</source><comment>of a pool</comment>
  <translation>特性</translation></message>
<message><source>Traits</source>
  <translation>特徴</translation></message>
<message><source>Traits</source><comment>creature</comment>
  <translation>特性</translation></message>
<message><source>Treat</source><comment>combat</comment>
  <translation>治療</translation></message>
<message><source>Treat a wound</source>
  <translation>手当てする</translation></message>
<message><source>Treating or casting bars dodge and move</source>
  <translation>治療や詠唱をするラウンドは回避も移動もできません</translation></message>
<message><source>Treatment</source>
  <translation>治療</translation></message>
<message><source>Treatment due</source>
  <translation>治療判定待ち</translation></message>
<message><source>Treatment, month {month}</source>
  <translation>治療{month}か月目</translation></message>
<message><source>Try a shorter word, or browse the list on the left.</source>
  <translation>短い言葉で試すか、左の一覧から探してください。</translation></message>
<message><source>Try the demo</source>
  <translation>デモを試す</translation></message>
<message><source>Turn order</source>
  <translation>行動順</translation></message>
<message><source>Type +2 to deal this kind of damage, -2 to heal it, or the number of boxes.</source>
  <translation>+2でこの種類のダメージ、-2で回復、数字だけならマス数を設定します。</translation></message>
<message><source>Type a command, such as 2D6+3.</source>
  <translation>2D6+3 などのコマンドを入力してください。</translation></message>
<message><source>Type a command, such as Dexterity+Athletics or .ww7.</source>
  <translation>敏捷+運動 や .ww7 などのコマンドを入力してください。</translation></message>
<message><source>Type a name first.</source>
  <translation>先に名前を入力してください。</translation></message>
<message><source>Type a new value, or a change such as -3 or -1D6.</source>
  <translation>新しい値か、-3 や -1D6 のような増減を入力します。</translation></message>
<message><source>Type a new value, or a change such as -3.</source>
  <translation>新しい値か、-3 のような増減を入力します。</translation></message>
<message><source>Type a number to replace the formula.</source>
  <translation>数値を入力すると計算式の代わりに使います。</translation></message>
<message><source>Type a number, or dice such as 2D6+6.</source>
  <translation>数値か、2D6+6 のようなダイスを入力します。</translation></message>
<message><source>Type a pool to save, then a space and its name</source>
  <translation>保存するプールを入力し、空白の後に名前</translation></message>
<message><source>Type a roll</source>
  <translation>コマンドを入力</translation></message>
<message><source>Type a roll first, to see its odds.</source>
  <translation>先にコマンドを入力すると、その確率を表示できます。</translation></message>
<message><source>Type an amount first, for the whole team or for one of them.</source>
  <translation>先にチーム全員か各自の欄に数値を入力してください。</translation></message>
<message><source>Type here to add a feat</source>
  <translation>ここに入力して特技を追加</translation></message>
<message><source>Type here to add a language</source>
  <translation>ここに入力して言語を追加</translation></message>
<message><source>Type here to add a modifier</source>
  <translation>ここに入力して補正を追加</translation></message>
<message><source>Type here to add a power or bloodline</source>
  <translation>ここに能力や血統を入力</translation></message>
<message><source>Type here to add a specialty</source>
  <translation>ここに入力して専門を追加</translation></message>
<message><source>Type here to add a trait</source>
  <translation>ここに入力して特性を追加</translation></message>
<message><source>Type here to add a weapon</source>
  <translation>ここに武器を入力</translation></message>
<message><source>Type here to add an energy pool</source>
  <translation>ここに入力してエネルギープールを追加</translation></message>
<message><source>Type here to add an item</source>
  <translation>ここに入力して追加</translation></message>
<message><source>Type here what was gained or bought</source>
  <translation>獲得や購入の内容をここに入力</translation></message>
<message><source>Type it and press Enter. It applies to everyone who is ticked.</source>
  <translation>入力してEnterを押すと、チェックした全員に適用します。</translation></message>
<message><source>Typed by hand. Empty it to use the formula.</source>
  <translation>手入力の値です。空にすると計算式に戻ります。</translation></message>
<message><source>Typically</source>
  <translation>平均</translation></message>
<message><source>Udonarium piece</source>
  <translation>ユドナリウムのコマ</translation></message>
<message><source>Unarmed</source>
  <translation>素手</translation></message>
<message><source>Unconscious</source>
  <translation>気絶</translation></message>
<message><source>Unconscious at HP up to</source>
  <translation>自動気絶するHPの上限</translation></message>
<message><source>Under these rules only the KP gives marks.</source>
  <translation>このルールでは、チェックはKPだけがつけます。</translation></message>
<message><source>Under {minimum}</source>
  <translation>{minimum}歳未満</translation></message>
<message><source>Undo</source>
  <translation>元に戻す</translation></message>
<message><source>Undo {what}</source>
  <translation>元に戻す：{what}</translation></message>
<message><source>Undone</source>
  <translation>取り消し済み</translation></message>
<message><source>Undone: {what}</source>
  <translation>元に戻しました：{what}</translation></message>
<message><source>Unhurt</source>
  <translation>回復は不要です</translation></message>
<message><source>Unit of income</source>
  <translation>年収の単位</translation></message>
<message><source>Unit of time</source>
  <translation>時間の単位</translation></message>
<message><source>University students may pass years</source>
  <translation>大学生成長を使う</translation></message>
<message><source>University year</source>
  <translation>大学での1年</translation></message>
<message><source>University years</source>
  <translation>大学生成長</translation></message>
<message><source>University, year {number}</source>
  <translation>大学生成長{number}年目</translation></message>
<message><source>Unluckier than usual</source>
  <translation>かなりツイていない</translation></message>
<message><source>Unnamed</source>
  <translation>名前なし</translation></message>
<message><source>Unopposed</source>
  <translation>対抗なし</translation></message>
<message><source>Unpin</source>
  <translation>ピン留めを外す</translation></message>
<message><source>Unspent points are not kept.</source>
  <translation>余ったポイントは持ち越せません。</translation></message>
<message><source>Until healed</source>
  <translation>全快まで</translation></message>
<message><source>Untitled</source>
  <translation>無題</translation></message>
<message><source>Untitled campaign</source>
  <translation>無題のキャンペーン</translation></message>
<message><source>Untrained mental skill</source>
  <translation>未習得の精神技能</translation></message>
<message><source>Untrained physical skill</source>
  <translation>未習得の身体技能</translation></message>
<message><source>Untrained social skill</source>
  <translation>未習得の社会技能</translation></message>
<message><source>Untreated wounds</source>
  <translation>未処置の負傷</translation></message>
<message><source>Unusually uneven: fair dice stray this far less than one time in a hundred.</source>
  <translation>珍しい偏りです。公平なダイスでここまで偏るのは100回に1回未満です。</translation></message>
<message><source>Up</source>
  <translation>切り上げ</translation></message>
<message><source>Up to {limit} characters can be imported at once.</source>
  <translation>一度に読み込めるキャラクターは{limit}人までです。</translation></message>
<message><source>Update</source>
  <translation>更新</translation></message>
<message><source>Update the rules of {name}?</source>
  <translation>「{name}」のルールを更新しますか？</translation></message>
<message><source>Use</source>
  <translation>使用</translation></message>
<message><source>Use a skill</source>
  <translation>技能を使う</translation></message>
<message><source>Use as the portrait</source>
  <translation>立ち絵にする</translation></message>
<message><source>Used for a target with none of its own. The KP can change it on the card.</source>
  <translation>個別の設定がない対象に使います。KPはカード上で変更できます。</translation></message>
<message><source>Used for a thrown weapon with no range of its own.</source>
  <translation>射程が設定されていない投擲武器に使います。</translation></message>
<message><source>Used only when Mythos is added to a SAN check.</source>
  <translation>正気度ロールに神話技能を加えたときだけ有効です。</translation></message>
<message><source>Used only when combat has its own criticals and fumbles.</source>
  <translation>戦闘中の範囲を変えるときだけ有効です。</translation></message>
<message><source>Used only when first-aid kits help.</source>
  <translation>救急セットの効果がオンのときだけ有効です。</translation></message>
<message><source>Used when a characteristic is rolled with no multiplier of its own.</source>
  <translation>倍率を指定せずに能力値でロールしたときに使います。</translation></message>
<message><source>Used when ranges are measured in cells.</source>
  <translation>射程をマスで測るときに使います。</translation></message>
<message><source>Used when ranges are measured in cells. A longer range than any here reaches the whole map.</source>
  <translation>射程をマスで測るときに使います。どの行よりも長い射程はすべてのマスに届きます。</translation></message>
<message><source>Used when ranges are measured in metres. In cells, point-blank is the shooter's own cell.</source>
  <translation>射程をメートルで測るときに使います。マスで測るときは同じマスがゼロ射程です。</translation></message>
<message><source>Used when the KP counts the weeks after a scenario instead of healing everyone fully.</source>
  <translation>シナリオ後に全回復させず、週数を数える場合に使います。</translation></message>
<message><source>Usual SAN reward</source>
  <translation>標準のSAN報酬</translation></message>
<message><source>Usual extra damage to the head</source>
  <translation>頭への標準の追加ダメージ</translation></message>
<message><source>Value</source><comment>of a roll</comment>
  <translation>値</translation></message>
<message><source>Version</source><comment>of the log</comment>
  <translation>用途</translation></message>
<message><source>Vice</source>
  <translation>悪徳</translation></message>
<message><source>Vices</source>
  <translation>悪徳</translation></message>
<message><source>Vices and traits can give willpower again.</source>
  <translation>悪徳や特性で再び意志力を回復できます。</translation></message>
<message><source>Virtue</source>
  <translation>美徳</translation></message>
<message><source>Virtue and vice</source>
  <translation>美徳と悪徳</translation></message>
<message><source>Virtues</source>
  <translation>美徳</translation></message>
<message><source>Wait</source><comment>combat</comment>
  <translation>待機</translation></message>
<message><source>Waive</source>
  <translation>許可する</translation></message>
<message><source>Waive and declare</source>
  <translation>許可して宣言</translation></message>
<message><source>Waive and do it</source>
  <translation>許可して実行</translation></message>
<message><source>Waived</source>
  <translation>許可済み</translation></message>
<message><source>Waived at another table: {note}</source>
  <translation>別の卓で許可済み：{note}</translation></message>
<message><source>Waived: {what}</source><comment>fight</comment>
  <translation>許可済み：{what}</translation></message>
<message><source>Waivers are given in a campaign, not in a player's library.</source>
  <translation>許可はキャンペーンで出します。マイキャラクターでは出せません。</translation></message>
<message><source>Waivers in the file that this campaign has not given do not count: {count}</source>
  <translation>このキャンペーンが出していない許可がファイルに{count}件あります。これらは無効です。</translation></message>
<message><source>Waive…</source>
  <translation>許可…</translation></message>
<message><source>Wall in the way</source>
  <translation>壁あり</translation></message>
<message><source>Walls</source>
  <translation>壁</translation></message>
<message><source>Ward Thirteen</source>
  <translation>第十三病棟</translation></message>
<message><source>Wealth</source>
  <translation>財産</translation></message>
<message><source>Wealth roll</source>
  <translation>財産ロール</translation></message>
<message><source>Weapon</source>
  <translation>武器</translation></message>
<message><source>Weapon</source><comment>combat</comment>
  <translation>武器</translation></message>
<message><source>Weapon in hand</source>
  <translation>構えている武器</translation></message>
<message><source>Weapons</source>
  <translation>武器</translation></message>
<message><source>Weapons</source><comment>skill category</comment>
  <translation>武器技能</translation></message>
<message><source>Web page (HTML)</source>
  <translation>ウェブページ（HTML）</translation></message>
<message><source>Weeks of rest</source>
  <translation>休養の週数</translation></message>
<message><source>Weeks of rest: {count}</source>
  <translation>休養{count}週間</translation></message>
<message><source>What a skill gains when the growth roll is over its value.</source>
  <translation>成長判定の出目が技能値を上回ったときの上昇量です。</translation></message>
<message><source>What came in</source>
  <translation>読み込みの結果</translation></message>
<message><source>What changes</source>
  <translation>変更内容</translation></message>
<message><source>What differs</source>
  <translation>変更点</translation></message>
<message><source>What each point of difference adds. Within one step of 0 or 100, nothing is rolled.</source>
  <translation>差が1増えるごとの成功率の増減です。0や100との差がこの値未満なら、自動失敗・自動成功になります。</translation></message>
<message><source>What each rolls, and the most damage that it can do. “requirement” is a bow's Strength.</source>
  <translation>それぞれの判定とダメージ上限です。「requirement」は弓の必要筋力です。</translation></message>
<message><source>What spending one willpower adds to an action.</source>
  <translation>意志力を1点使ったとき、行動に加わる数です。</translation></message>
<message><source>What the arm holds</source>
  <translation>腕に持っている物</translation></message>
<message><source>What the highest interest skill and the two kinds of reason are measured against.</source>
  <translation>興味技能の上限と2種類の理由を、どの値で判定するかを決めます。</translation></message>
<message><source>What this was meant for is no longer in the campaign.</source>
  <translation>対象はすでにキャンペーンから削除されています。</translation></message>
<message><source>What you were last typing is back in its field.</source>
  <translation>入力途中だった内容を、元の欄に戻しました。</translation></message>
<message><source>What you were typing</source>
  <translation>入力中だった内容</translation></message>
<message><source>When it counts</source>
  <translation>条件</translation></message>
<message><source>When off, a SAN check only succeeds or fails.</source>
  <translation>オフなら、正気度ロールは成功か失敗だけです。</translation></message>
<message><source>When off, a character gains from only one trait in a scene.</source>
  <translation>オフの場合、1シーンに回復できる特性は1つだけです。</translation></message>
<message><source>When off, a character who is secretly a criminal needs a waiver.</source>
  <translation>オフなら、裏の顔が犯罪者の探索者には許可が必要です。</translation></message>
<message><source>When off, a roll in the critical range always succeeds, and one in the fumble range always fails.</source>
  <translation>オフにすると、クリティカルの範囲は必ず成功、ファンブルの範囲は必ず失敗になります。</translation></message>
<message><source>When off, an occupation that is not on the list needs a waiver.</source>
  <translation>オフなら、一覧にない職業には許可が必要です。</translation></message>
<message><source>When off, each declared dodge or parry answers one attack.</source>
  <translation>オフなら、宣言した回避や受け流しは1回の攻撃にだけ使えます。</translation></message>
<message><source>When off, marks add up, and each is a growth roll of its own.</source>
  <translation>オフにするとチェックは累積し、1つごとに成長判定を行います。</translation></message>
<message><source>When off, point-blank multiplies the chance after a burst has raised it.</source>
  <translation>オフなら、連射で上がった成功率にゼロ射程の倍率を掛けます。</translation></message>
<message><source>When off, the most that one check takes is the limit minus 1.</source>
  <translation>オフなら、1回の喪失は上限より1少ない値までです。</translation></message>
<message><source>When off, they succeed like any other die.</source>
  <translation>オフにすると、通常のダイスと同じ出目で成功します。</translation></message>
<message><source>When on, rolls in combat use the two numbers below.</source>
  <translation>オンにすると、戦闘中は下の2つの値を使います。</translation></message>
<message><source>Where a very low roll is a special success.</source>
  <translation>チェックした場面では、特に低い出目がスペシャルになります。</translation></message>
<message><source>Where to</source>
  <translation>移動先</translation></message>
<message><source>Whether one skill may take both kinds of points.</source>
  <translation>1つの技能に両方のポイントを振れるかどうかです。</translation></message>
<message><source>Which dice</source>
  <translation>対象のダイス</translation></message>
<message><source>Which of the rules of age apply to a new character.</source>
  <translation>新しい探索者に適用する年齢のルールです。</translation></message>
<message><source>Which rules does your table play by?</source>
  <translation>どのルールで遊びますか？</translation></message>
<message><source>Which {skill}?</source>
  <translation>どの{skill}？</translation></message>
<message><source>Who rolled</source>
  <translation>振った人</translation></message>
<message><source>Whoever dodges cannot attack</source>
  <translation>回避したら攻撃できない</translation></message>
<message><source>Whoever is chosen in the list of characters rolls. Rename them at the top of their sheet.</source>
  <translation>ロールするのはキャラクター一覧で選択中のキャラクターです。名前はシートの上部で変更できます。</translation></message>
<message><source>Whole team</source>
  <translation>チーム全員</translation></message>
<message><source>Whose rolls</source>
  <translation>表示するキャラクター</translation></message>
<message><source>Whose words, which, and what do they want to know?</source>
  <translation>誰の、どの発言について、何を知りたい？</translation></message>
<message><source>Why is this allowed?</source>
  <translation>許可する理由</translation></message>
<message><source>Why? (optional)</source>
  <translation>理由（任意）</translation></message>
<message><source>Willpower</source>
  <translation>意志力</translation></message>
<message><source>Willpower comes back through</source>
  <translation>意志力の回復方法</translation></message>
<message><source>Willpower for a vice</source>
  <translation>悪徳で回復する意志力</translation></message>
<message><source>Willpower for a virtue</source>
  <translation>美徳で回復する意志力</translation></message>
<message><source>Willpower for dice</source>
  <translation>意志力でダイス追加</translation></message>
<message><source>With a first-aid kit</source>
  <translation>救急セットを使用</translation></message>
<message><source>With a kit, the healer chooses each time between a better chance and better healing.</source>
  <translation>救急セットがあれば、成功率と回復量のどちらを上げるか毎回選べます。</translation></message>
<message><source>With a kit: chance +{bonus}</source>
  <translation>救急セット：成功率 +{bonus}</translation></message>
<message><source>With a kit: heal {dice}</source>
  <translation>救急セット：回復 {dice}</translation></message>
<message><source>With declared action points</source>
  <translation>行動ポイント制</translation></message>
<message><source>With its added dice this passes the limit of {limit:,} dice.</source>
  <translation>振り足しを含めて、上限の{limit:,}個を超えました。</translation></message>
<message><source>With martial arts, the attack's dice are</source>
  <translation>武術が成功したときのダメージダイス</translation></message>
<message><source>With no intact box and any aggravated one, this many turn aggravated until treated.</source>
  <translation>無傷のマスがなく悪性のマスがあると、治療されるまでこの数ずつ悪性になります。</translation></message>
<message><source>With no occupation from the list, any skill is taken for an occupation skill.</source>
  <translation>一覧の職業ではないため、どの技能も職業技能として扱っています。</translation></message>
<message><source>With no text, the question is put away as answered aloud.</source>
  <translation>空欄なら、口頭で答えたものとして質問を片付けます。</translation></message>
<message><source>With one action each</source>
  <translation>1人1回行動</translation></message>
<message><source>With one action each. A detachable magazine takes one round.</source>
  <translation>1人1回行動のときに使います。脱着式の弾倉は1ラウンドで交換できます。</translation></message>
<message><source>With one action each. When off, a fighter may move and then act.</source>
  <translation>1人1回行動のときに使います。オフなら移動してから行動できます。</translation></message>
<message><source>With one action each: how far a fighter can go in a round.</source>
  <translation>1人1回行動のとき、1ラウンドに進める距離です。</translation></message>
<message><source>With one action each: how many hits a fighter may try to dodge.</source>
  <translation>1人1回行動のとき、回避を試みられる回数です。</translation></message>
<message><source>With one action each: how many hits a fighter may try to parry.</source>
  <translation>1人1回行動のとき、受け流しを試みられる回数です。</translation></message>
<message><source>With so few hit points a character is unconscious, with no roll.</source>
  <translation>HPがこの値以下なら、判定なしで気絶します。</translation></message>
<message><source>With traits, a virtue or vice that is on the sheet counts as one more trait.</source>
  <translation>特性を使う場合、シートにある美徳・悪徳も特性の1つとして扱います。</translation></message>
<message><source>Withdraw</source>
  <translation>取り消す</translation></message>
<message><source>Without secret rolls, hidden characters, or the chances and HP of NPCs.</source>
  <translation>シークレットのロール、非公開のキャラクター、NPCの成功率とHPは含まれません。</translation></message>
<message><source>Worked out from the attributes.</source>
  <translation>能力値から計算します。</translation></message>
<message><source>Worked out from the characteristics, before age changes them.</source>
  <translation>年齢による増減の前の能力値から計算します。</translation></message>
<message><source>Worked out from the characteristics. U after a division rounds up.</source>
  <translation>能力値から計算します。割り算の後にUを付けると切り上げです。</translation></message>
<message><source>Working</source>
  <translation>計算の内訳</translation></message>
<message><source>Working out the odds…</source>
  <translation>確率を計算しています…</translation></message>
<message><source>Wounded</source>
  <translation>負傷</translation></message>
<message><source>Wounds</source>
  <translation>負傷</translation></message>
<message><source>Wounds and fights</source>
  <translation>負傷と戦闘</translation></message>
<message><source>Wounds and healing</source>
  <translation>負傷と回復</translation></message>
<message><source>Wounds not yet treated: {count}</source>
  <translation>未処置の負傷：{count}</translation></message>
<message><source>Write a modifier as +2, -1 or ×2, not “{text}”. It can add {most:,} at most.</source>
  <translation>補正は「{text}」ではなく +2、-1、×2 のように書いてください。加算は{most:,}までです。</translation></message>
<message><source>Write damage as 3B, 2L or 1A, or several together, not “{text}”.</source>
  <translation>ダメージは「{text}」ではなく 3B、2L、1A のように書いてください。並べて書くこともできます。</translation></message>
<message><source>Write its price into the ledger, in reward points</source>
  <translation>価格を報酬ポイントとして収支に記入します</translation></message>
<message><source>Write side plots as 1D, -1C or a plain number, not “{text}”.</source>
  <translation>サブストーリーは「{text}」ではなく 1D、-1C または数だけで書いてください。</translation></message>
<message><source>Write the background below, then finish. Everything can still be changed afterwards.</source>
  <translation>下に背景を書いて完了してください。完了後もすべて変更できます。</translation></message>
<message><source>Write what is spent with a minus. A side plot can have a grade, as in 1D or -1C.</source>
  <translation>支出はマイナスで書きます。サブストーリーには 1D、-1C のように等級を付けられます。</translation></message>
<message><source>Written after the amount.</source>
  <translation>金額の後ろに付けます。</translation></message>
<message><source>Yearly income</source>
  <translation>年収</translation></message>
<message><source>Yearly income: {amount}</source>
  <translation>年収：{amount}</translation></message>
<message><source>Years</source>
  <translation>年数</translation></message>
<message><source>Years for each point of EDU</source>
  <translation>EDUが1上がる年数</translation></message>
<message><source>Years for each point of decline</source>
  <translation>能力値が1下がる年数</translation></message>
<message><source>Yes</source>
  <translation>オン</translation></message>
<message><source>You do not have permission, or another program has it open.</source>
  <translation>アクセス権がないか、ほかのプログラムが使用中です。</translation></message>
<message><source>Youngest age without the KP's consent</source>
  <translation>KPの許可が要らない最低年齢</translation></message>
<message><source>Your answer, for all to see</source>
  <translation>回答（全員に公開）</translation></message>
<message><source>Your changes from before Takuban stopped are back.</source>
  <translation>卓番が止まる前の変更を復元しました。</translation></message>
<message><source>Zone {number}</source>
  <translation>エリア{number}</translation></message>
<message><source>Zones</source>
  <translation>エリア</translation></message>
<message><source>Zoom in</source>
  <translation>拡大</translation></message>
<message><source>Zoom out</source>
  <translation>縮小</translation></message>
<message><source>a built-in ruleset or a ruleset file</source>
  <translation>内蔵ルールのID、またはルールファイル</translation></message>
<message><source>a campaign, a ruleset or a character</source>
  <translation>キャンペーン、ルール、またはキャラクター</translation></message>
<message><source>a character, in any format that the app imports</source>
  <translation>読み込みに対応した形式のキャラクター</translation></message>
<message><source>a file's changes were joined with those made here</source>
  <translation>ファイルの変更を手元の変更と統合</translation></message>
<message><source>a formula of dice, numbers and {names}</source>
  <translation>ダイス、数値、{names}からなる式</translation></message>
<message><source>a formula of numbers and {names}, without dice</source>
  <translation>数値と{names}からなる式（ダイスは不可）</translation></message>
<message><source>a list of any of {choices}</source>
  <translation>{choices}から選んだリスト</translation></message>
<message><source>a list of texts</source>
  <translation>文字列のリスト</translation></message>
<message><source>a number</source>
  <translation>数値</translation></message>
<message><source>a reason for interest above {limit}</source>
  <translation>{limit}を超える興味技能は理由が必要</translation></message>
<message><source>a table with one section for each row</source>
  <translation>1行ごとに1セクションの表</translation></message>
<message><source>a text, or a text for each of {languages}</source>
  <translation>文字列、または{languages}ごとの文字列</translation></message>
<message><source>a whole number from {low} to {high}</source>
  <translation>{low}〜{high}の整数</translation></message>
<message><source>an id from the table {table}</source>
  <translation>表 {table} のID</translation></message>
<message><source>and {count} more</source>
  <translation>ほか{count}件</translation></message>
<message><source>answer in JSON</source>
  <translation>JSONで出力する</translation></message>
<message><source>answer to Psychology</source>
  <translation>心理学への回答</translation></message>
<message><source>anything that the dice tray takes</source>
  <translation>ダイストレイに入力できるコマンド</translation></message>
<message><source>archiving of {name}</source>
  <translation>{name}のアーカイブ</translation></message>
<message><source>argument {name}: {reason}</source>
  <translation>引数 {name}：{reason}</translation></message>
<message><source>arrival of {names}</source>
  <translation>{names}の登場</translation></message>
<message><source>avg {mean}</source>
  <translation>期待値 {mean}</translation></message>
<message><source>beginning of the film</source>
  <translation>映画の開始</translation></message>
<message><source>beginning of the scenario</source>
  <translation>シナリオの開始</translation></message>
<message><source>change of rules</source>
  <translation>ルールの変更</translation></message>
<message><source>change of the roster's order</source>
  <translation>一覧の並べ替え</translation></message>
<message><source>change to the film</source>
  <translation>映画の変更</translation></message>
<message><source>change to the health boxes</source>
  <translation>生命力のマスの変更</translation></message>
<message><source>change to the scenario</source>
  <translation>シナリオの変更</translation></message>
<message><source>change to {what}</source>
  <translation>{what}の変更</translation></message>
<message><source>changed</source><comment>two sheets</comment>
  <translation>変更あり</translation></message>
<message><source>convert a 7th edition character</source>
  <translation>7版のキャラクターを変換する</translation></message>
<message><source>copy of {name}</source>
  <translation>{name}の複製</translation></message>
<message><source>creation finished</source>
  <translation>作成完了</translation></message>
<message><source>creation is finished</source>
  <translation>作成を完了</translation></message>
<message><source>creation is open again</source>
  <translation>作成を再開</translation></message>
<message><source>days</source>
  <translation>日</translation></message>
<message><source>declares {what}</source>
  <translation>「{what}」を宣言</translation></message>
<message><source>dice or a number, such as 2D6+6</source>
  <translation>2D6+6 のようなダイスか数値</translation></message>
<message><source>e.g. {example}</source>
  <translation>例：{example}</translation></message>
<message><source>emptying of the bin</source>
  <translation>ごみ箱を空にする操作</translation></message>
<message><source>end of the film</source>
  <translation>映画の終了</translation></message>
<message><source>end of the scenario</source>
  <translation>シナリオの終了</translation></message>
<message><source>expected one argument</source>
  <translation>値を1つ指定してください</translation></message>
<message><source>health, willpower and energy are restored</source>
  <translation>生命力・意志力・エネルギーが全回復</translation></message>
<message><source>hours</source>
  <translation>時間</translation></message>
<message><source>import of templates</source>
  <translation>テンプレートの読み込み</translation></message>
<message><source>import of {names}</source>
  <translation>{names}の読み込み</translation></message>
<message><source>in a PDF, include what only the KP may see</source>
  <translation>PDFにKP専用の項目も含める</translation></message>
<message><source>indefinite at {san}</source>
  <translation>不定領域 {san}</translation></message>
<message><source>interest up to {limit}</source>
  <translation>興味技能は{limit}まで</translation></message>
<message><source>invalid choice: {value} (choose from {choices})</source>
  <translation>{value} は指定できません（指定できるのは {choices}）</translation></message>
<message><source>invalid value: {value}</source>
  <translation>{value} は正しい値ではありません</translation></message>
<message><source>joins the fight</source>
  <translation>戦闘に参加</translation></message>
<message><source>leaves the fight</source>
  <translation>戦闘から離脱</translation></message>
<message><source>minutes</source>
  <translation>分</translation></message>
<message><source>move of {names}</source>
  <translation>{names}の移動</translation></message>
<message><source>new character</source>
  <translation>キャラクターの作成</translation></message>
<message><source>new map</source>
  <translation>マップの追加</translation></message>
<message><source>new note</source>
  <translation>メモの追加</translation></message>
<message><source>new template {name}</source>
  <translation>テンプレート「{name}」の作成</translation></message>
<message><source>no action</source>
  <translation>行動なし</translation></message>
<message><source>not allowed with argument {name}</source>
  <translation>{name} と同時には使えません</translation></message>
<message><source>off</source><comment>fight</comment>
  <translation>オフ</translation></message>
<message><source>on</source><comment>fight</comment>
  <translation>オン</translation></message>
<message><source>one kind of points to a skill</source>
  <translation>ポイントの併用は不可</translation></message>
<message><source>one of {choices}</source>
  <translation>{choices}のいずれか</translation></message>
<message><source>options</source>
  <translation>オプション</translation></message>
<message><source>parent can lead through {limit} files at most.</source>
  <translation>parent でたどれるファイルは {limit} 個までです。</translation></message>
<message><source>parent leads in a circle ({loop}), but must end at one of {ids}.</source>
  <translation>parent が循環しています（{loop}）。最後は{ids}のいずれかにしてください。</translation></message>
<message><source>parent must be one of {ids}, or a ruleset file beside this one.</source>
  <translation>parent には{ids}のいずれか、または同じフォルダーのルールファイルを指定してください。</translation></message>
<message><source>passes</source><comment>fight</comment>
  <translation>手番をパス</translation></message>
<message><source>passing of {time}</source>
  <translation>{time}の経過</translation></message>
<message><source>placing of {names}</source>
  <translation>{names}の配置</translation></message>
<message><source>positional arguments</source>
  <translation>引数</translation></message>
<message><source>real dice, in the order rolled</source>
  <translation>実物ダイスの出目（振った順）</translation></message>
<message><source>refill</source>
  <translation>全回復</translation></message>
<message><source>removal of {name}</source>
  <translation>{name}の削除</translation></message>
<message><source>return of {name}</source>
  <translation>{name}の復元</translation></message>
<message><source>reveal of a secret roll</source>
  <translation>シークレットの公開</translation></message>
<message><source>roll of {what}</source>
  <translation>ロール（{what}）</translation></message>
<message><source>roll the same every time</source>
  <translation>毎回同じ出目にする</translation></message>
<message><source>rounds</source>
  <translation>ラウンド</translation></message>
<message><source>show the version and exit</source>
  <translation>バージョンを表示して終了する</translation></message>
<message><source>show this help message and exit</source>
  <translation>このヘルプを表示して終了する</translation></message>
<message><source>spends a willpower to stay awake</source>
  <translation>意志力を1点使って意識を保つ</translation></message>
<message><source>takes no value, but was given {value}</source>
  <translation>値は取りませんが、{value} が指定されています</translation></message>
<message><source>taking {names} off the map</source>
  <translation>{names}をマップから外す</translation></message>
<message><source>the bleeding has stopped</source>
  <translation>出血が止まった</translation></message>
<message><source>the character who rolls</source>
  <translation>ロールするキャラクター</translation></message>
<message><source>the file to write</source>
  <translation>書き出すファイル</translation></message>
<message><source>the following arguments are required: {names}</source>
  <translation>次の引数が必要です：{names}</translation></message>
<message><source>the format to write</source>
  <translation>書き出す形式</translation></message>
<message><source>the language, in place of the system's</source>
  <translation>表示言語（省略するとシステムの言語）</translation></message>
<message><source>the lowest of ({of})</source>
  <translation>（{of}）の最低値</translation></message>
<message><source>the sheet here was kept in place of a file's</source>
  <translation>ファイルは使わず、手元のシートを維持</translation></message>
<message><source>the sheet was updated from a file</source>
  <translation>ファイルからシートを更新</translation></message>
<message><source>true or false</source>
  <translation>true か false</translation></message>
<message><source>unrecognized arguments: {names}</source>
  <translation>不明な引数があります：{names}</translation></message>
<message><source>usage:</source>
  <translation>使い方：</translation></message>
<message><source>uses {what}</source>
  <translation>{what}を使用</translation></message>
<message><source>vs {name}</source>
  <translation>対 {name}</translation></message>
<message><source>waived: {what}. “{note}”</source>
  <translation>{what}を許可。「{note}」</translation></message>
<message><source>waiver of {what}</source>
  <translation>{what}の許可</translation></message>
<message><source>waiver withdrawn: {what}</source>
  <translation>{what}の許可を取り消し</translation></message>
<message><source>where campaigns and preferences are kept</source>
  <translation>キャンペーンと設定の保存先</translation></message>
<message><source>withdrawal of the waiver of {what}</source>
  <translation>{what}の許可の取り消し</translation></message>
<message><source>{action}: none left in this round</source>
  <translation>このラウンドの{action}は残っていません</translation></message>
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{chance} each</source>
  <translation>各 {chance}</translation></message>
<message><source>{command}
Right-click to unpin.</source>
  <translation>{command}
右クリックでピン留めを外せます。</translation></message>
<message><source>{condition} ({left} left)</source>
  <translation>{condition}（残り{left}）</translation></message>
<message><source>{condition} has ended</source>
  <translation>{condition}が解除</translation></message>
<message><source>{cost} AP a cartridge</source>
  <translation>1発につき{cost} AP</translation></message>
<message><source>{count} AP</source>
  <translation>{count} AP</translation></message>
<message><source>{count} MP short</source>
  <translation>MPが{count}不足</translation></message>
<message><source>{count} against the rules</source>
  <translation>ルール違反{count}件</translation></message>
<message><source>{count} attacks a round</source>
  <translation>1ラウンドに{count}回攻撃</translation></message>
<message><source>{count} cells</source>
  <translation>{count}マス</translation></message>
<message><source>{count} characters were added.</source>
  <translation>{count}人のキャラクターを追加しました。</translation></message>
<message><source>{count} days</source>
  <translation>{count}日</translation></message>
<message><source>{count} h</source>
  <translation>{count}時間</translation></message>
<message><source>{count} intact</source>
  <translation>無傷{count}</translation></message>
<message><source>{count} m</source>
  <translation>{count}m</translation></message>
<message><source>{count} min</source>
  <translation>{count}分</translation></message>
<message><source>{count} months</source>
  <translation>{count}か月</translation></message>
<message><source>{count} not checked</source>
  <translation>未確認{count}件</translation></message>
<message><source>{count} of {shots} shots hit</source>
  <translation>{shots}発中{count}発命中</translation></message>
<message><source>{count} of {total} succeeded</source>
  <translation>{total}回中{count}回成功</translation></message>
<message><source>{count} over</source>
  <translation>{count}超過</translation></message>
<message><source>{count} rounds</source>
  <translation>{count}ラウンド</translation></message>
<message><source>{count} ticked</source>
  <translation>{count}人を選択</translation></message>
<message><source>{count} too many</source>
  <translation>{count}超過</translation></message>
<message><source>{count} waived</source>
  <translation>許可済み{count}件</translation></message>
<message><source>{count} {kind}</source><comment>damage</comment>
  <translation>{kind}{count}点</translation></message>
<message><source>{dice} needs one face for each die: {needed}, not {count}.</source>
  <translation>{dice}の出目は{needed}個です（入力は{count}個）。</translation></message>
<message><source>{faces}: seen {seen}, expected {expected}</source>
  <translation>{faces}：{seen}回（期待値 {expected}）</translation></message>
<message><source>{face} against SAN {san}: {grade}</source>
  <translation>SAN {san}に対して{face}：{grade}</translation></message>
<message><source>{face}-again</source>
  <translation>{face}で振り足し</translation></message>
<message><source>{first} and {second} swapped</source>
  <translation>{first}と{second}を入れ替え</translation></message>
<message><source>{heading} (continued)</source>
  <translation>{heading}（続き）</translation></message>
<message><source>{key} can hold {limit:,} entries at most.</source>
  <translation>{key} の項目は {limit:,} 件までです。</translation></message>
<message><source>{key} has a colon in its id, which only a specialisation may have.</source>
  <translation>{key} の ID にコロンがあります。コロンは専門分野の指定にだけ使えます。</translation></message>
<message><source>{key} has a row with an empty id.</source>
  <translation>{key} に ID が空の行があります。</translation></message>
<message><source>{key} is a new row, and needs a name. Did you mean {close}?</source>
  <translation>{key} は新しい行なので name が必要です。{close} の誤りではありませんか？</translation></message>
<message><source>{key} is {value}, but must be below {other}, which is {limit}.</source>
  <translation>{key} が {value} ですが、{other}（{limit}）より小さくしてください。</translation></message>
<message><source>{key} is {value}, but must be {expected}.</source>
  <translation>{key} が {value} ですが、{expected}にしてください。</translation></message>
<message><source>{key} is {value}, which divides by zero.</source>
  <translation>{key} が {value} ですが、0で割ることはできません。</translation></message>
<message><source>{key} must be a heading, written [{key}], with settings under it.</source>
  <translation>{key} は見出しです。[{key}] と書き、その下に設定を並べてください。</translation></message>
<message><source>{key} must have exactly these rows: {ids}.</source>
  <translation>{key} の行は次のとおりにしてください：{ids}</translation></message>
<message><source>{key} must list whole numbers.</source>
  <translation>{key}には整数を並べてください。</translation></message>
<message><source>{key} must not be empty.</source>
  <translation>{key} は空にできません。</translation></message>
<message><source>{key} names “{name}”, which is no row of {table}.</source>
  <translation>{key} にある「{name}」は {table} にありません。</translation></message>
<message><source>{key} names “{name}”, which is no row of {table}. Did you mean {close}?</source>
  <translation>{key} にある「{name}」は {table} にありません。{close} の誤りではありませんか？</translation></message>
<message><source>{key} should be a list.</source>
  <translation>{key} はリストでなければなりません。</translation></message>
<message><source>{kind}: length</source>
  <translation>{kind}の期間</translation></message>
<message><source>{kind}: symptom</source>
  <translation>{kind}の症状</translation></message>
<message><source>{kind}: {symptom}, for {length}</source>
  <translation>{kind}：{symptom}（{length}）</translation></message>
<message><source>{label} should be a whole number, but is “{text}”.</source>
  <translation>{label}は整数のはずですが、「{text}」になっています。</translation></message>
<message><source>{lost} lost in all since SAN {baseline}; {bearable} is indefinite insanity</source>
  <translation>SAN {baseline}から累計{lost}喪失（{bearable}で不定の狂気）</translation></message>
<message><source>{lost} lost since SAN {baseline}.</source>
  <translation>SAN {baseline}から累計{lost}喪失。</translation></message>
<message><source>{low} cannot be more than {high}.</source>
  <translation>{low}は{high}より大きくできません。</translation></message>
<message><source>{metres} m</source>
  <translation>{metres} m</translation></message>
<message><source>{name} (copy)</source>
  <translation>{name}（コピー）</translation></message>
<message><source>{name} (list)</source>
  <translation>{name}の一覧</translation></message>
<message><source>{name} (new)</source>
  <translation>{name}（追加）</translation></message>
<message><source>{name} (returned)</source>
  <translation>{name}（返却）</translation></message>
<message><source>{name} already exists.</source>
  <translation>{name}はすでにあります。</translation></message>
<message><source>{name} cannot be read or written: {reason}</source>
  <translation>{name}を読み書きできません：{reason}</translation></message>
<message><source>{name} cannot be written. Move it to a folder that you can write to.</source>
  <translation>{name}に書き込めません。書き込めるフォルダーに移してください。</translation></message>
<message><source>{name} costs {cost} energy, and only {left} is left.</source>
  <translation>{name}にはエネルギーが{cost}必要ですが、残りは{left}です。</translation></message>
<message><source>{name} has +{gained} for age, but the rules give +{allowed}.</source>
  <translation>{name}が年齢で+{gained}されていますが、ルール上は+{allowed}です。</translation></message>
<message><source>{name} has changed by {change} since creation.</source>
  <translation>{name}は作成時から変化しています（{change}）。</translation></message>
<message><source>{name} has gone from its place, so nothing more is saved. Put its drive back and open it again, or save a copy.</source>
  <translation>{name}が元の場所にないため、これ以上保存できません。ドライブを戻して開き直すか、コピーを保存してください。</translation></message>
<message><source>{name} has had that willpower already.</source>
  <translation>{name}はすでにその回復を使っています。</translation></message>
<message><source>{name} has had this already. Undo it to do it again.</source>
  <translation>{name}は処理済みです。やり直すには元に戻してください。</translation></message>
<message><source>{name} has no HP yet. Give it a value on the sheet.</source>
  <translation>{name}にはまだHPがありません。シートで入力してください。</translation></message>
<message><source>{name} has no SAN yet. Give it a value on the sheet.</source>
  <translation>{name}にはまだSANがありません。シートで入力してください。</translation></message>
<message><source>{name} has no insanity to treat</source>
  <translation>{name}には治療する狂気がありません</translation></message>
<message><source>{name} has no insanity to treat.</source>
  <translation>{name}には治療する狂気がありません。</translation></message>
<message><source>{name} has no turn left in this round.</source>
  <translation>{name}はこのラウンドの手番を終えています。</translation></message>
<message><source>{name} has no value yet. Give it one on the sheet.</source>
  <translation>{name}の値がまだありません。シートで入力してください。</translation></message>
<message><source>{name} has no willpower left</source>
  <translation>{name}の意志力が残っていません</translation></message>
<message><source>{name} has no willpower left.</source>
  <translation>{name}の意志力が残っていません。</translation></message>
<message><source>{name} has no {what} on the sheet</source>
  <translation>{name}のシートに{what}がありません</translation></message>
<message><source>{name} is a picture, not a character.</source>
  <translation>{name}は画像で、キャラクターのデータではありません。</translation></message>
<message><source>{name} is already here, unchanged.</source>
  <translation>{name}は同じ内容ですでに登録されています。</translation></message>
<message><source>{name} is damaged. Restore a backup of it.</source>
  <translation>{name}は壊れています。バックアップから復元してください。</translation></message>
<message><source>{name} is dead. To overrule that, set their HP above 0.</source>
  <translation>{name}は死亡しています。取り消すにはHPを1以上にしてください。</translation></message>
<message><source>{name} is in use by another program. Close it there and try again.</source>
  <translation>{name}はほかのプログラムが使用中です。そちらを閉じてやり直してください。</translation></message>
<message><source>{name} is in {place}, where allies do not start</source>
  <translation>{name}のいる{place}は味方の初期位置ではありません</translation></message>
<message><source>{name} is not a Takuban campaign. Choose another file, or restore a backup.</source>
  <translation>{name}は卓番のキャンペーンではありません。別のファイルを選ぶか、バックアップから復元してください。</translation></message>
<message><source>{name} is not a skill, and only skills grow.</source>
  <translation>{name}は技能ではないため、成長しません。</translation></message>
<message><source>{name} is not in the fight.</source>
  <translation>{name}は戦闘に参加していません。</translation></message>
<message><source>{name} is not there. It may have been moved or deleted.</source>
  <translation>{name}が見つかりません。移動または削除された可能性があります。</translation></message>
<message><source>{name} is on the same side</source>
  <translation>{name}は同じ陣営です</translation></message>
<message><source>{name} is on the sheet already.</source>
  <translation>{name}はすでにシートにあります。</translation></message>
<message><source>{name} is out of reach</source>
  <translation>{name}は射程外です</translation></message>
<message><source>{name} is out of reach, at {distance}</source>
  <translation>{name}は{distance}先で、届きません</translation></message>
<message><source>{name} is placed at {place}</source>
  <translation>{name}を{place}に配置</translation></message>
<message><source>{name} is set to {value}, where the formula gives {expected}.</source>
  <translation>{name}は{value}に設定されていますが、計算式では{expected}です。</translation></message>
<message><source>{name} is up to date.</source>
  <translation>{name}を最新の内容に更新しました。</translation></message>
<message><source>{name} is {rank} at creation, where it may be from {lowest} to {highest}.</source>
  <translation>作成時の{name}は{rank}ですが、認められるのは{lowest}〜{highest}です。</translation></message>
<message><source>{name} is {rank}, and no skill may pass {top}.</source>
  <translation>{name}は{rank}ですが、技能の上限は{top}です。</translation></message>
<message><source>{name} is {value}, but its dice, {dice}, give {low} to {high}.</source>
  <translation>{name}は{value}ですが、{dice}で出るのは{low}〜{high}です。</translation></message>
<message><source>{name} is {value}, but the dice gave {total}.</source>
  <translation>{name}は{value}ですが、ロールの結果は{total}です。</translation></message>
<message><source>{name} joined the cast of {title}</source>
  <translation>{name}が「{title}」に参加</translation></message>
<message><source>{name} joined the table</source>
  <translation>{name}を追加</translation></message>
<message><source>{name} left the cast of {title}</source>
  <translation>{name}が「{title}」から離脱</translation></message>
<message><source>{name} left the table</source>
  <translation>{name}を一覧から除外</translation></message>
<message><source>{name} moves {start} → {end}</source>
  <translation>{name}が移動 {start} → {end}</translation></message>
<message><source>{name} must stay from 0 to {limit}, but {dice} runs from {low} to {high}.</source>
  <translation>{name}は0〜{limit}の範囲ですが、{dice}は{low}〜{high}になります。</translation></message>
<message><source>{name} rolls.</source>
  <translation>{name}が振ります。</translation></message>
<message><source>{name} spends a willpower on defence</source>
  <translation>{name}は意志力を1点使って防御</translation></message>
<message><source>{name} takes a number or dice, such as 2D6+6, not “{text}”.</source>
  <translation>{name} には数値か 2D6+6 のようなダイスを入力します。「{text}」は使えません。</translation></message>
<message><source>{name} takes a whole number from {low} to {high}, not “{text}”.</source>
  <translation>{name}には{low}〜{high}の整数を入力してください（「{text}」は使えません）。</translation></message>
<message><source>{name} uses Psychology: {question}</source>
  <translation>{name}の心理学：{question}</translation></message>
<message><source>{name} was added beside another character of that name. If they are the same, keep the new one and archive the other.</source>
  <translation>同名のキャラクターとは別に、{name}を追加しました。同じ人物なら新しいほうを残し、もう一方をアーカイブに移動してください。</translation></message>
<message><source>{name} was removed.</source>
  <translation>「{name}」を削除しました。</translation></message>
<message><source>{name} was saved by a newer Takuban. Update Takuban to open it.</source>
  <translation>{name}は新しいバージョンの卓番で保存されています。卓番を更新してください。</translation></message>
<message><source>{name} {value} is outside {low} to {high}, but may have changed in play.</source>
  <translation>{name} {value}は{low}〜{high}の範囲外ですが、プレイ中に変化した可能性があります。</translation></message>
<message><source>{name}'s willpower is full, so {motive} is kept for later.</source>
  <translation>{name}の意志力は満タンのため、「{motive}」は使わずに残しました。</translation></message>
<message><source>{name}'s {skill}</source>
  <translation>{name}の{skill}</translation></message>
<message><source>{name}: earlier growth marks struck</source>
  <translation>{name}：以前の成長チェックを取り消し</translation></message>
<message><source>{name}: growth mark added to {skill} ({kind})</source>
  <translation>{name}：{skill}に成長チェックを追加（{kind}）</translation></message>
<message><source>{name}: growth mark struck from {skill} ({kind})</source>
  <translation>{name}：{skill}の成長チェックを取り消し（{kind}）</translation></message>
<message><source>{name}: nothing was taken from the file.</source>
  <translation>{name}：ファイルの内容は受け取りませんでした。</translation></message>
<message><source>{name}: the file brings nothing new.</source>
  <translation>{name}：ファイルに新しい内容はありません。</translation></message>
<message><source>{name}: what had no place on the sheet is in its notes ({count}).</source>
  <translation>{name}：シートに欄がない{count}件をメモに入れました。</translation></message>
<message><source>{name}: {what}</source>
  <translation>{name}：{what}</translation></message>
<message><source>{name}: {what} is now {value}</source>
  <translation>{name}：{what}を{value}に変更</translation></message>
<message><source>{occupation} has {limit} to choose, but {count} are chosen: {skills}.</source>
  <translation>{occupation}で選べる技能は{limit}個ですが、{count}個選ばれています：{skills}。</translation></message>
<message><source>{occupation} is a restricted occupation ({tags}), and needs the KP's consent.</source>
  <translation>{occupation}は制限のある職業（{tags}）で、KPの許可が必要です。</translation></message>
<message><source>{occupation} is not on the list of occupations, and needs the KP's consent.</source>
  <translation>{occupation}は職業一覧にないため、KPの許可が必要です。</translation></message>
<message><source>{place} is beyond a move of {count}</source>
  <translation>{place}は移動力{count}では届きません</translation></message>
<message><source>{points}: a characteristic that the budget needs is missing.</source>
  <translation>{points}：計算に必要な能力値がありません。</translation></message>
<message><source>{points}: {count} not yet spent.</source>
  <translation>{points}が{count}残っています。</translation></message>
<message><source>{points}: {spent} are spent, of {allowed}.</source>
  <translation>{points}：上限{allowed}に対して{spent}使っています。</translation></message>
<message><source>{program}: error: {reason}</source>
  <translation>{program}: エラー：{reason}</translation></message>
<message><source>{question} Tab takes it.</source>
  <translation>{question}（Tabで置き換え）</translation></message>
<message><source>{reason} Add --from-7th to convert it.</source>
  <translation>{reason}変換するには --from-7th を付けてください。</translation></message>
<message><source>{reason} Did you mean “{name}”?</source>
  <translation>{reason}「{name}」のことですか？</translation></message>
<message><source>{referee}'s version</source>
  <translation>{referee}用</translation></message>
<message><source>{rule} If this is one, “Professional” must be ticked.</source>
  <translation>{rule}該当する場合は「専門」にチェックを入れてください。</translation></message>
<message><source>{skill} grows only as an occupation skill.</source>
  <translation>{skill}は職業技能の場合のみ成長します。</translation></message>
<message><source>{skill} has a base value of its own, {base}.</source>
  <translation>{skill}には独自の初期値{base}が設定されています。</translation></message>
<message><source>{skill} has both occupation and interest points, which may not mix.</source>
  <translation>{skill}に職業ポイントと興味ポイントの両方が振られていますが、併用はできません。</translation></message>
<message><source>{skill} has occupation points, but is not a skill of {occupation}.</source>
  <translation>{skill}に職業ポイントが振られていますが、{occupation}の職業技能ではありません。</translation></message>
<message><source>{skill} has {points} interest points.</source>
  <translation>{skill}の興味ポイントは{points}です。</translation></message>
<message><source>{skill} is not used at this table.</source>
  <translation>{skill}はこの卓では採用していません。</translation></message>
<message><source>{skill} is untrained: successes −{count}</source>
  <translation>{skill}が未習得：成功数−{count}</translation></message>
<message><source>{skill} is untrained: the check fails</source>
  <translation>{skill}が未習得：自動失敗</translation></message>
<message><source>{skill} is {value}, above the cap of {cap} at creation.</source>
  <translation>{skill}は{value}で、作成時の上限{cap}を超えています。</translation></message>
<message><source>{skill} is {value}, above the cap of {cap}, but may have grown in play.</source>
  <translation>{skill}は{value}で上限{cap}を超えますが、プレイ中に成長した可能性があります。</translation></message>
<message><source>{skill} is {value}.</source>
  <translation>{skill}は{value}です。</translation></message>
<message><source>{skill} never grows under these rules.</source>
  <translation>このルールでは{skill}は成長しません。</translation></message>
<message><source>{skill} takes no interest points.</source>
  <translation>{skill}には興味ポイントを振れません。</translation></message>
<message><source>{skill} takes no points.</source>
  <translation>{skill}にはポイントを振れません。</translation></message>
<message><source>{skill}: over {value}?</source>
  <translation>{skill}の成長（{value}超）</translation></message>
<message><source>{sort}: {name}</source>
  <translation>{sort}「{name}」</translation></message>
<message><source>{state} Above {limit}, an interest skill needs a written reason.</source>
  <translation>{state}{limit}を超える興味技能には習得理由の記入が必要です。</translation></message>
<message><source>{state} An interest skill stops at {limit}.</source>
  <translation>{state}興味技能の上限は{limit}です。</translation></message>
<message><source>{state} From {limit}, an interest skill needs a professional reason.</source>
  <translation>{state}{limit}以上の興味技能には専門的な理由が必要です。</translation></message>
<message><source>{subject} ({badge})</source>
  <translation>{subject}（{badge}）</translation></message>
<message><source>{time} later: {now}</source>
  <translation>{time}経過：{now}</translation></message>
<message><source>{time} or {rounds}</source>
  <translation>{time}または{rounds}</translation></message>
<message><source>{title} (as of {time})</source>
  <translation>{title}（{time}時点）</translation></message>
<message><source>{title} has not ended yet. End it before you begin another.</source>
  <translation>「{title}」がまだ終了していません。終了してから次を開始してください。</translation></message>
<message><source>{total} AP of {most}</source>
  <translation>{total} AP必要です（上限{most} AP）</translation></message>
<message><source>{used}. The rules allow {limit}.</source>
  <translation>{used}。ルール上の上限は{limit}です。</translation></message>
<message><source>{value} (base game: {was})</source>
  <translation>{value}（基本ルール：{was}）</translation></message>
<message><source>{value} in {rules}</source>
  <translation>{rules}では {value}</translation></message>
<message><source>{value}: {chance} · this or less {at_most} · this or more {at_least}</source>
  <translation>{value}：{chance} · 以下 {at_most} · 以上 {at_least}</translation></message>
<message><source>{weapon} has neither a skill nor a chance on the sheet</source>
  <translation>{weapon}には技能も成功率も設定されていません</translation></message>
<message><source>{weapon} has neither a skill nor a chance. Give it one on the sheet.</source>
  <translation>{weapon}には技能も成功率もありません。シートで設定してください。</translation></message>
<message><source>{weapon} is broken</source>
  <translation>{weapon}は壊れています</translation></message>
<message><source>{weapon} is empty</source>
  <translation>{weapon}は弾切れです</translation></message>
<message><source>{weapon} is empty. Reload it first.</source>
  <translation>{weapon}は弾切れです。先に再装填してください。</translation></message>
<message><source>{weapon} is fully loaded</source>
  <translation>{weapon}は装填済みです</translation></message>
<message><source>{weapon} is jammed</source>
  <translation>{weapon}は弾詰まりです</translation></message>
<message><source>{weapon} is not in hand</source>
  <translation>{weapon}を構えていません</translation></message>
<message><source>{weapon} uses {skill}. Give the weapon another skill first.</source>
  <translation>{weapon}が{skill}を使っています。先に武器の技能を変更してください。</translation></message>
<message><source>{weapon} works again</source>
  <translation>{weapon}を修理</translation></message>
<message><source>{what} ({detail})</source><comment>combat</comment>
  <translation>{what}（{detail}）</translation></message>
<message><source>{what} ({outcome})</source>
  <translation>{what}（{outcome}）</translation></message>
<message><source>{what} added</source>
  <translation>{what}を追加</translation></message>
<message><source>{what} does not happen</source>
  <translation>「{what}」は不発</translation></message>
<message><source>{what} is off</source>
  <translation>{what}をオフ</translation></message>
<message><source>{what} is on</source>
  <translation>{what}をオン</translation></message>
<message><source>{what} removed</source>
  <translation>{what}を削除</translation></message>
<message><source>{what} {left} (free {free})</source>
  <translation>{what} {left}（自由 {free}）</translation></message>
<message><source>{what} {own} against {other}</source>
  <translation>{what} {own} 対 {other}</translation></message>
<message><source>{what}: free points overspent by {count}</source>
  <translation>{what}：自由ポイントが{count}超過</translation></message>
<message><source>{what}: no order of {shares} fits. Even the best needs {needed} free points of {free}, and leaves unspent the share of: {groups}.</source>
  <translation>{what}：{shares}をどの順に割り当てても足りません。最善の順でも自由ポイントが{needed}点（上限{free}点）必要で、{groups}の枠が余ります。</translation></message>
<message><source>{what}: {count} more spent than gained.</source>
  <translation>{what}：獲得より{count}多く使っています。</translation></message>
<message><source>{what}: {count} more spent than {shares} and {free} free points allow.</source>
  <translation>{what}：{shares}と自由ポイント{free}点を{count}点超えています。</translation></message>
<message><source>{what}: {spent} taken at creation, where {total} are allowed.</source>
  <translation>{what}：作成時に{spent}取っていますが、上限は{total}です。</translation></message>
<message><source>“{face}” is not a face of a D{sides}.</source>
  <translation>「{face}」はD{sides}の出目ではありません。</translation></message>
<message><source>“{label}”</source>
  <translation>「{label}」</translation></message>
<message><source>“{name}” is already on this sheet.</source>
  <translation>「{name}」はすでにシートにあります。</translation></message>
<message><source>“{name}” is neither a ruleset file nor one of {ids}.</source>
  <translation>「{name}」はルールファイルでも、{ids}のいずれでもありません。</translation></message>
<message><source>“{symbol}” is missing here.</source>
  <translation>ここに「{symbol}」が必要です。</translation></message>
<message><source>“{text}” changes a value, and is not a character.</source>
  <translation>「{text}」は値を増減するコマンドで、キャラクターではありません。</translation></message>
<message><source>“{text}” does not fit here. A comment needs a space before it.</source>
  <translation>ここに「{text}」は書けません。コメントの前には空白を入れてください。</translation></message>
<message><source>“{text}” is not a dice pool.</source>
  <translation>「{text}」はダイスプールではありません。</translation></message>
<message><source>“{text}” is not a name and its value. The string may be cut short.</source>
  <translation>「{text}」は名前と値の組になっていません。文字列が途中で切れているかもしれません。</translation></message>
<message><source>“{text}” is not a time of day. Write it as 21:30.</source>
  <translation>「{text}」は時刻として読めません。21:30 のように入力してください。</translation></message>
<message><source>“{text}” is out of range: it must be from {low} to {high}.</source>
  <translation>「{text}」は範囲外です。{low}から{high}までにしてください。</translation></message>
<message><source>“{word}” is neither a command nor a name on the sheet.</source>
  <translation>「{word}」はコマンドでもシートの項目でもありません。</translation></message>
<message><source>★ Growth ×{count}</source>
  <translation>★ 成長 ×{count}</translation></message>
</context>
</TS>
