<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
<name>Takuban</name>
<message><source>&amp;Character</source>
  <translation>角色(&amp;C)</translation></message>
<message><source>&amp;Edit</source>
  <translation>編輯(&amp;E)</translation></message>
<message><source>&amp;File</source>
  <translation>檔案(&amp;F)</translation></message>
<message><source>&amp;Help</source>
  <translation>說明(&amp;H)</translation></message>
<message><source>&amp;Scenario</source>
  <translation>劇本(&amp;S)</translation></message>
<message><source>&amp;View</source>
  <translation>檢視(&amp;V)</translation></message>
<message><source>+n: bonus successes</source>
  <translation>+n為附加成功數</translation></message>
<message><source>+{dice} to the head</source>
  <translation>頭部傷害 +{dice}</translation></message>
<message><source>--with-secrets works with --to pdf alone.</source>
  <translation>--with-secrets 只能搭配 --to pdf 使用。</translation></message>
<message><source>0 is the same cell, and 1 the next one.</source>
  <translation>0是同一格，1是相鄰的格子。</translation></message>
<message><source>1 cell</source>
  <translation>1格</translation></message>
<message><source>1 cell = {metres} m · {zoom}%</source>
  <translation>1格 = {metres}公尺 · {zoom}%</translation></message>
<message><source>1 day</source>
  <translation>1天</translation></message>
<message><source>1 month</source>
  <translation>1個月</translation></message>
<message><source>1 round</source>
  <translation>1回合</translation></message>
<message><source>1 willpower</source>
  <translation>1點意志</translation></message>
<message><source>2D6+3, or a name on the sheet</source>
  <translation>2D6+3 或技能名稱</translation></message>
<message><source>8-again</source>
  <translation>8加骰</translation></message>
<message><source>9-again</source>
  <translation>9加骰</translation></message>
<message><source>A SAN cost is the loss on a success and on a failure, as in 0/1D6, not “{text}”.</source>
  <translation>SAN減少值請依成功、失敗的順序填寫，例如 0/1D6，不能是「{text}」。</translation></message>
<message><source>A backup is restored as a new file. No campaign is changed by it.</source>
  <translation>備份會還原成新檔案，不會更動現有的團。</translation></message>
<message><source>A bought characteristic stays within what its dice could give.</source>
  <translation>配點取得的能力值須在其骰子可能擲出的範圍內。</translation></message>
<message><source>A burst adds, for each shot</source>
  <translation>連射每發的加值</translation></message>
<message><source>A burst at most multiplies the chance by</source>
  <translation>連射成功率的最高倍數</translation></message>
<message><source>A campaign's first map</source>
  <translation>開團時的第一張地圖</translation></message>
<message><source>A campaign, a ruleset, or a character from another tool. Pasting works too.</source>
  <translation>團檔案、規則檔，或其他工具的角色卡。也可以直接貼上。</translation></message>
<message><source>A change applies from the next fight.</source>
  <translation>變更從下一場戰鬥開始套用。</translation></message>
<message><source>A character can have {limit} pinned rolls. Right-click one to unpin it.</source>
  <translation>每個角色最多釘選{limit}個指令。按右鍵可取消釘選。</translation></message>
<message><source>A character has one of these.</source>
  <translation>每個角色從中挑選一項。</translation></message>
<message><source>A character has {fewest} to {most} traits, and this one has {count}.</source>
  <translation>角色特性應有{fewest}至{most}個，這個角色有{count}個。</translation></message>
<message><source>A character is made on a sheet, by this table's rules: choose Character → New character.</source>
  <translation>創角要在角色卡上照本卓規則進行，請選「角色 → 新增角色」。</translation></message>
<message><source>A character under {youngest} needs the KP's consent. This one is {age}.</source>
  <translation>角色是{age}歲，未滿{youngest}歲需取得KP同意。</translation></message>
<message><source>A character who plays only at this table may</source>
  <translation>僅用於本卓的角色可以</translation></message>
<message><source>A characteristic roll is the value times</source>
  <translation>能力值檢定的倍率</translation></message>
<message><source>A choice can have {limit:,} things at most.</source>
  <translation>選項最多{limit:,}個。</translation></message>
<message><source>A command can be repeated 1 to {limit} times.</source>
  <translation>重複次數須介於1到{limit}。</translation></message>
<message><source>A command can be {limit:,} characters long at most.</source>
  <translation>指令最長{limit:,}個字元。</translation></message>
<message><source>A command cannot change {name}. Change it on the sheet.</source>
  <translation>{name}無法用指令修改，請在角色卡上修改。</translation></message>
<message><source>A contest is a resistance roll here, as in RES(12-10).</source>
  <translation>這套規則的對抗是查對抗表，請寫成 RES(12-10) 這種形式。</translation></message>
<message><source>A continuing investigator picks this many different skills. 0 means no such growth.</source>
  <translation>繼續PC可挑選這麼多個不同的技能。0表示沒有幕間成長。</translation></message>
<message><source>A copy is saved as {name}.</source>
  <translation>副本已儲存為「{name}」。</translation></message>
<message><source>A critical loses no SAN</source>
  <translation>大成功時不減少SAN</translation></message>
<message><source>A critical needs a success, and a fumble a failure</source>
  <translation>成功才算大成功，失敗才算大失敗</translation></message>
<message><source>A damage bonus is dice or a number, such as +1D4, not “{text}”.</source>
  <translation>傷害加值須為骰子或數字，例如 +1D4，不能是「{text}」。</translation></message>
<message><source>A dice command such as 1D6+1, or a skill in [brackets], becomes a link that rolls.</source>
  <translation>1D6+1 等指令或【技能名稱】會變成點一下就擲骰的連結。</translation></message>
<message><source>A die adds another from</source>
  <translation>加骰的起始點數</translation></message>
<message><source>A die adds another on {condition}</source>
  <translation>點數{condition}時加骰</translation></message>
<message><source>A die has from 1 to {limit:,} sides.</source>
  <translation>骰子只能是1到{limit:,}面。</translation></message>
<message><source>A die succeeds from</source>
  <translation>算作成功的起始點數</translation></message>
<message><source>A die succeeds on {condition}</source>
  <translation>點數{condition}算作成功</translation></message>
<message><source>A difficulty is written with &gt;=, as in .ww7&gt;=3.</source>
  <translation>難度以 &gt;= 表示，例如 .ww7&gt;=3。</translation></message>
<message><source>A dodge or parry answers every attack</source>
  <translation>迴避或格擋可應對每一次攻擊</translation></message>
<message><source>A failure leaves the character unconscious.</source>
  <translation>失敗即昏迷。</translation></message>
<message><source>A feat or language costs more from level</source>
  <translation>專長與語言從此等級起加價</translation></message>
<message><source>A few words to allies cost nothing.</source>
  <translation>對同伴說幾句話不消耗行動。</translation></message>
<message><source>A fifth of 52 is then reached at 10 lost, not at 11.</source>
  <translation>例如SAN 52時，減少10點就達到五分之一，不必到11點。</translation></message>
<message><source>A fight is going on. End it first.</source>
  <translation>戰鬥進行中，請先結束這場戰鬥。</translation></message>
<message><source>A fight works out the turn order by itself. It is begun on the Map tab.</source>
  <translation>從「地圖」分頁開始戰鬥，行動順序就會自動排定。</translation></message>
<message><source>A file can hold {limit} templates, not {count}.</source>
  <translation>一個檔案最多只能放{limit}個範本，這裡有{count}個。</translation></message>
<message><source>A focused dodge is at most</source>
  <translation>集中迴避上限</translation></message>
<message><source>A fumble loses the most SAN</source>
  <translation>大失敗時SAN減少值取最大值</translation></message>
<message><source>A fumble loses the most: {amount}</source>
  <translation>大失敗，減少最大值 {amount}</translation></message>
<message><source>A fumbled SAN check brings on a relapse</source>
  <translation>SANC大失敗即復發</translation></message>
<message><source>A fumbled SAN check loses the most that its failure side can roll.</source>
  <translation>SANC大失敗時，SAN減少值取失敗時可擲出的最大值。</translation></message>
<message><source>A good year</source>
  <translation>學有所成</translation></message>
<message><source>A good year from</source>
  <translation>學有所成的最低點數</translation></message>
<message><source>A growth roll that takes a skill to this value restores SAN.</source>
  <translation>技能經成長檢定達到此值時回復SAN。</translation></message>
<message><source>A gun reaches its base range times</source>
  <translation>槍械最遠可達基本射程的倍數</translation></message>
<message><source>A heading of your own…</source>
  <translation>自訂標題…</translation></message>
<message><source>A kit adds to the chance</source>
  <translation>急救箱的成功率加值</translation></message>
<message><source>A knock-out divides the damage by</source>
  <translation>擊暈時傷害的除數</translation></message>
<message><source>A loss may equal that limit</source>
  <translation>減少值可以等於該上限</translation></message>
<message><source>A loss of {amount} is held to {most}</source>
  <translation>原本減少{amount}，依上限只減少{most}</translation></message>
<message><source>A lower roll is an ordinary year.</source>
  <translation>低於此點數為平凡的一年。</translation></message>
<message><source>A map can have {limit} zones at most.</source>
  <translation>一張地圖最多{limit}個區域。</translation></message>
<message><source>A map can hold {limit:,} tokens at most.</source>
  <translation>一張地圖最多放{limit:,}個棋子。</translation></message>
<message><source>A melee weapon with a range of its own reaches that many metres.</source>
  <translation>填有射程的近戰武器可觸及相應的公尺數。</translation></message>
<message><source>A month of treatment succeeds up to</source>
  <translation>每月治療的成功率</translation></message>
<message><source>A move in metres</source>
  <translation>移動距離（公尺）</translation></message>
<message><source>A move is the round's action</source>
  <translation>移動會用掉該回合的行動</translation></message>
<message><source>A named feature that brings extra points</source>
  <translation>能多拿到技能點數的特徵</translation></message>
<message><source>A note can hold {limit} pictures at most.</source>
  <translation>一則筆記最多放{limit}張圖片。</translation></message>
<message><source>A number can be {limit:,} at most.</source>
  <translation>數字不能超過{limit:,}。</translation></message>
<message><source>A number is missing after “{symbol}”.</source>
  <translation>「{symbol}」後面少了數字。</translation></message>
<message><source>A number is missing at the end.</source>
  <translation>結尾少了數字。</translation></message>
<message><source>A number is missing before “{symbol}”.</source>
  <translation>「{symbol}」前面少了數字。</translation></message>
<message><source>A pool takes one specialty and one willpower at most, each after a +.</source>
  <translation>一個骰池只能加一項專業與1點意志，而且都要用 + 相連。</translation></message>
<message><source>A range that is only begun counts in full.</source>
  <translation>不滿一個射程的部分以一個計算。</translation></message>
<message><source>A roll from 01 to this number is a critical. 0 means no criticals.</source>
  <translation>01到此數為大成功。0表示不採用大成功。</translation></message>
<message><source>A roll from this number to 100 is a fumble. 101 means no fumbles.</source>
  <translation>此數到100為大失敗。101表示不採用大失敗。</translation></message>
<message><source>A round is played</source>
  <translation>回合的進行方式</translation></message>
<message><source>A secret life as a criminal needs the KP's consent.</source>
  <translation>裏身分為犯罪者需取得KP同意。</translation></message>
<message><source>A skill gives one for each of these ranks that it has reached.</source>
  <translation>技能每達到其中一個等級，就提供1個。</translation></message>
<message><source>A skill is mastered at</source>
  <translation>技能精通值</translation></message>
<message><source>A skill of your own</source>
  <translation>自訂技能</translation></message>
<message><source>A skill roll can raise or lower the chance of someone's next check.</source>
  <translation>可用技能檢定提高或降低某人下次檢定的成功率。</translation></message>
<message><source>A skill that is already higher is never lowered.</source>
  <translation>已超過上限的技能不會被調降。</translation></message>
<message><source>A skill that is legally mixed counts as an occupation skill.</source>
  <translation>可以混點時，混點的技能視為職業技能。</translation></message>
<message><source>A skill that takes interest points ends at this or less. 0 means no limit of its own.</source>
  <translation>使用興趣點數的技能不得超過此值。0表示不另設上限。</translation></message>
<message><source>A slap ends temporary insanity</source>
  <translation>物理分析可解除短期發狂</translation></message>
<message><source>A special is the chance divided by</source>
  <translation>特殊成功為成功率的幾分之一</translation></message>
<message><source>A specialty in {name} needs rank {rank} or more.</source>
  <translation>{name}須達到{rank}級才能擁有專業。</translation></message>
<message><source>A standard action can be spent on moving</source>
  <translation>標準動作可用來移動</translation></message>
<message><source>A step into difficult terrain counts this many times.</source>
  <translation>進入困難地形的一步依此倍數計算。</translation></message>
<message><source>A success draws the target's attack, unless someone else is within its reach.</source>
  <translation>成功就能吸引目標的攻擊，除非範圍內還有別人。</translation></message>
<message><source>A success treats one wound.</source>
  <translation>成功一次處理一處傷口。</translation></message>
<message><source>A successful parry</source>
  <translation>格擋成功時</translation></message>
<message><source>A symptom of the KP's choice</source>
  <translation>症狀由KP決定</translation></message>
<message><source>A text in {key} can be {limit:,} characters long at most.</source>
  <translation>{key} 中的文字最多 {limit:,} 個字元。</translation></message>
<message><source>A throw reaches, in cells</source>
  <translation>投擲可及的格數</translation></message>
<message><source>A throw reaches, in metres</source>
  <translation>投擲可及的距離（公尺）</translation></message>
<message><source>A thrown weapon adds half of what the damage bonus rolls. When off, the half rounds down.</source>
  <translation>投擲武器加上傷害加值擲骰結果的一半。關閉時無條件捨去。</translation></message>
<message><source>A waiver needs a note that says why.</source>
  <translation>特許時需要寫明理由。</translation></message>
<message><source>A wall hides {name}</source>
  <translation>{name}被牆擋住了</translation></message>
<message><source>A wall is in the way</source>
  <translation>被牆擋住</translation></message>
<message><source>A weapon of your own…</source>
  <translation>自訂武器…</translation></message>
<message><source>A younger character needs a waiver. 0 means any age.</source>
  <translation>未滿這個年齡的角色需要特許。0表示不限年齡。</translation></message>
<message><source>AP to spend</source>
  <translation>使用的AP</translation></message>
<message><source>About Takuban</source>
  <translation>關於卓番</translation></message>
<message><source>Above this, the player writes how the skill was learnt. 0 means never.</source>
  <translation>超過此值時，玩家須填寫習得理由。0表示不需要。</translation></message>
<message><source>Absorbs the weapon's durability</source>
  <translation>依武器的耐久度吸收傷害</translation></message>
<message><source>Abyss</source><comment>lane</comment>
  <translation>奈落</translation></message>
<message><source>Accept</source>
  <translation>收下</translation></message>
<message><source>Act now</source>
  <translation>立刻行動</translation></message>
<message><source>Action</source>
  <translation>動作</translation></message>
<message><source>Action</source><comment>fight</comment>
  <translation>行動</translation></message>
<message><source>Action</source><comment>skill category</comment>
  <translation>行動</translation></message>
<message><source>Action points</source>
  <translation>行動點數</translation></message>
<message><source>Action points in a round</source>
  <translation>每回合的行動點數</translation></message>
<message><source>Add</source>
  <translation>新增</translation></message>
<message><source>Add</source><comment>a row</comment>
  <translation>新增</translation></message>
<message><source>Add Mythos</source>
  <translation>增加神話技能</translation></message>
<message><source>Add Mythos to SAN?</source>
  <translation>將克蘇魯神話加進SAN？</translation></message>
<message><source>Add a condition</source>
  <translation>新增狀態</translation></message>
<message><source>Add a condition, such as Poisoned</source>
  <translation>新增狀態，如「中毒」</translation></message>
<message><source>Add a field</source>
  <translation>新增欄位</translation></message>
<message><source>Add a growth mark for {name}</source>
  <translation>為{name}新增成長標記</translation></message>
<message><source>Add a growth mark: {kind}</source>
  <translation>新增成長標記：{kind}</translation></message>
<message><source>Add a mark</source>
  <translation>新增標記</translation></message>
<message><source>Add a modifier</source>
  <translation>新增加值</translation></message>
<message><source>Add a picture</source>
  <translation>加入圖片</translation></message>
<message><source>Add a row</source>
  <translation>新增一列</translation></message>
<message><source>Add a skill</source>
  <translation>新增技能</translation></message>
<message><source>Add a specialty</source>
  <translation>新增專業</translation></message>
<message><source>Add a spell</source>
  <translation>新增咒文</translation></message>
<message><source>Add a sub-skill</source>
  <translation>新增子技能</translation></message>
<message><source>Add a tome</source>
  <translation>新增典籍</translation></message>
<message><source>Add a trait</source>
  <translation>新增特徵</translation></message>
<message><source>Add a weapon</source>
  <translation>新增武器</translation></message>
<message><source>Add an attack</source>
  <translation>新增攻擊</translation></message>
<message><source>Add an entry</source>
  <translation>新增紀錄</translation></message>
<message><source>Add by name…</source>
  <translation>依名稱加入…</translation></message>
<message><source>Add investigators to the cast to see their marks.</source>
  <translation>讓探索者加入後，這裡會顯示成長標記。</translation></message>
<message><source>Add or change: Listen 50, Hide 40</source>
  <translation>新增或修改：聆聽50、躲藏40</translation></message>
<message><source>Add or import the players' characters, and they appear here side by side.</source>
  <translation>新增或匯入玩家角色後，他們會並列在這裡。</translation></message>
<message><source>Add the first one at the bottom left.</source>
  <translation>可以從左下角新增第一列。</translation></message>
<message><source>Add to my characters for that game</source>
  <translation>加入該遊戲的角色卡庫</translation></message>
<message><source>Add to the cast</source>
  <translation>加入參加者</translation></message>
<message><source>Add to the fight</source>
  <translation>加入戰鬥</translation></message>
<message><source>Add to the roster</source>
  <translation>加入角色清單</translation></message>
<message><source>Add traits…</source>
  <translation>新增角色特性…</translation></message>
<message><source>Added at once, when the KP says that the Mythos was the cause.</source>
  <translation>KP認定是因神話現象發狂時立即增加。</translation></message>
<message><source>Added at the end of a scenario. Maximum SAN falls with it.</source>
  <translation>劇本結束時增加。SAN上限隨之下降。</translation></message>
<message><source>Added to a check that one of the character's specialties fits.</source>
  <translation>判定符合角色的專業時加進骰池。</translation></message>
<message><source>Adding {count} characters…</source>
  <translation>正在加入{count}名角色…</translation></message>
<message><source>After</source>
  <translation>變更後</translation></message>
<message><source>After the Last Train</source>
  <translation>末班車之後</translation></message>
<message><source>After-effect</source>
  <translation>後遺症</translation></message>
<message><source>After-effect: {symptom}</source>
  <translation>後遺症：{symptom}</translation></message>
<message><source>Again</source><comment>dice</comment>
  <translation>加骰</translation></message>
<message><source>Against a DC</source>
  <translation>有DC的判定</translation></message>
<message><source>Against the rules</source>
  <translation>不符規則</translation></message>
<message><source>Against {chance}: {grade}</source>
  <translation>目標值 {chance}：{grade}</translation></message>
<message><source>Age</source>
  <translation>年齡</translation></message>
<message><source>Age gives +{allowed}</source>
  <translation>年齡只能+{allowed}</translation></message>
<message><source>Age {age}</source>
  <translation>{age}歲</translation></message>
<message><source>Aggravated</source>
  <translation>惡性</translation></message>
<message><source>Aim of the grapple</source>
  <translation>擒抱的目的</translation></message>
<message><source>All as before</source>
  <translation>全員照舊</translation></message>
<message><source>All dice</source>
  <translation>所有骰子</translation></message>
<message><source>All of it</source>
  <translation>全部回復</translation></message>
<message><source>All of this campaign's templates…</source>
  <translation>本團的所有範本…</translation></message>
<message><source>Allies</source>
  <translation>我方</translation></message>
<message><source>Allies start here</source>
  <translation>我方初始位置</translation></message>
<message><source>Allow it anyway</source>
  <translation>特許並擲骰</translation></message>
<message><source>Allowed by the KP: {objection}</source>
  <translation>KP特許：{objection}</translation></message>
<message><source>Already read</source>
  <translation>已讀</translation></message>
<message><source>Already rolled</source>
  <translation>已檢定</translation></message>
<message><source>Already there</source>
  <translation>已經在那一格</translation></message>
<message><source>Also gaining</source>
  <translation>額外提升</translation></message>
<message><source>Amber</source>
  <translation>琥珀色</translation></message>
<message><source>Ammo</source>
  <translation>彈藥</translation></message>
<message><source>Ammo in {weapon}</source>
  <translation>{weapon}的彈藥</translation></message>
<message><source>An Idea roll is due, but there is no Idea to roll against</source>
  <translation>需要靈感檢定，但沒有靈感數值</translation></message>
<message><source>An attack takes the highest of the weapon's skills.</source>
  <translation>攻擊時會採用這把武器可用技能中最高的一項。</translation></message>
<message><source>An attack with any weapon may aim at the head, an arm or a leg.</source>
  <translation>任何武器都可以瞄準頭部、手臂或腿部。</translation></message>
<message><source>An attribute costs more from</source>
  <translation>屬性從此值起加價</translation></message>
<message><source>An attribute less 1, divided by this, gives its bonus successes.</source>
  <translation>屬性減1後除以此數，就是附加成功數。</translation></message>
<message><source>An empty field follows the rules.</source>
  <translation>留空的欄位依規則計算。</translation></message>
<message><source>An interest skill needs a professional reason from</source>
  <translation>興趣技能達到此值需專業理由</translation></message>
<message><source>An interest skill needs a reason above</source>
  <translation>興趣技能超過此值需習得理由</translation></message>
<message><source>An occupation from the list brings its skills. For any other, choose them.</source>
  <translation>從職業表選職業會自動帶入職業技能，表外的職業請自己挑。</translation></message>
<message><source>An occupation with one of these tags needs a waiver.</source>
  <translation>帶有這些標籤的職業需要特許。</translation></message>
<message><source>An ordinary year</source>
  <translation>平凡的一年</translation></message>
<message><source>An unarmed attack is of the first sort in the table of attacks.</source>
  <translation>空手攻擊採用攻擊方式表裡的第一種。</translation></message>
<message><source>An unarmed attack whose roll is also within one of these skills hits harder.</source>
  <translation>空手攻擊的點數同時不超過其中一項技能時，傷害提高。</translation></message>
<message><source>An unofficial fan tool. The games belong to their publishers, and you need their books to play.</source>
  <translation>非官方的同人工具。各遊戲的權利屬於其出版社，遊玩需自備規則書。</translation></message>
<message><source>Another character here has this name. Accepting adds a second one.</source>
  <translation>這裡已有同名角色。收下後會另外新增一個。</translation></message>
<message><source>Another game</source>
  <translation>其他遊戲的角色卡</translation></message>
<message><source>Answer</source><comment>verb</comment>
  <translation>回答</translation></message>
<message><source>Answer to the hit</source>
  <translation>應對方式</translation></message>
<message><source>Any of these names can be typed in the dice tray.</source>
  <translation>這些名稱都能在骰盤中輸入。</translation></message>
<message><source>Anything it holds breaks</source>
  <translation>手上的物品損壞</translation></message>
<message><source>Anywhere</source><comment>keys</comment>
  <translation>任何地方</translation></message>
<message><source>Appearance</source>
  <translation>外貌</translation></message>
<message><source>Apply</source>
  <translation>套用</translation></message>
<message><source>Apply these changes?</source>
  <translation>要套用這些修改嗎？</translation></message>
<message><source>Archive</source><comment>place</comment>
  <translation>封存區</translation></message>
<message><source>Arm</source><comment>combat</comment>
  <translation>手臂</translation></message>
<message><source>Armour</source>
  <translation>裝甲</translation></message>
<message><source>Armour {points}</source>
  <translation>裝甲 {points}</translation></message>
<message><source>As chance predicts</source>
  <translation>與機率相符</translation></message>
<message><source>As for everyone</source>
  <translation>與其他人相同</translation></message>
<message><source>As in the last round</source>
  <translation>同上一回合</translation></message>
<message><source>As soon as it is earned</source>
  <translation>獲得時立即進行</translation></message>
<message><source>As things stand: {why}</source>
  <translation>目前：{why}</translation></message>
<message><source>As when a number is taken off health by hand.</source>
  <translation>例如手動扣除生命時。</translation></message>
<message><source>At 0 HP or less, death comes this many rounds after the end of the present one.</source>
  <translation>HP降至0以下時，本回合結束後再過這麼多回合即死亡。</translation></message>
<message><source>At 1, whoever acts needs a success even when the opponent has none.</source>
  <translation>設為1時，就算對手沒有成功數，行動方也需要1個。</translation></message>
<message><source>At range</source>
  <translation>遠距</translation></message>
<message><source>At the end of the scenario</source>
  <translation>劇本結束時</translation></message>
<message><source>At this table</source>
  <translation>本卓</translation></message>
<message><source>At {age}, age takes {due} from {names}. Taken so far: {taken}.</source>
  <translation>{age}歲時須從{names}中共扣除{due}點。目前已扣{taken}點。</translation></message>
<message><source>At {name} {rank}, every language point goes on the mother tongue.</source>
  <translation>{name}為{rank}時，語言點數必須全部分配給母語。</translation></message>
<message><source>Attack</source>
  <translation>攻擊</translation></message>
<message><source>Attack</source><comment>combat</comment>
  <translation>攻擊</translation></message>
<message><source>Attack and parry</source>
  <translation>攻擊＋格擋</translation></message>
<message><source>Attacked ×{count}</source>
  <translation>已受攻擊×{count}</translation></message>
<message><source>Attacks</source><comment>stat block</comment>
  <translation>攻擊</translation></message>
<message><source>Attacks a round</source>
  <translation>每回合攻擊次數</translation></message>
<message><source>Attribute</source>
  <translation>屬性</translation></message>
<message><source>Attribute points for a bonus success</source>
  <translation>每個附加成功所需的屬性值</translation></message>
<message><source>Attribute points: first share</source>
  <translation>屬性點：第一份</translation></message>
<message><source>Attribute points: second share</source>
  <translation>屬性點：第二份</translation></message>
<message><source>Attribute points: third share</source>
  <translation>屬性點：第三份</translation></message>
<message><source>Attributes</source>
  <translation>屬性</translation></message>
<message><source>Attributes and skills</source>
  <translation>屬性與技能</translation></message>
<message><source>Attributes for defence</source>
  <translation>決定防禦的屬性</translation></message>
<message><source>Attributes that settle a tie of initiative</source>
  <translation>先攻相同時比較的屬性</translation></message>
<message><source>Audit under {rules}</source>
  <translation>審卡：{rules}</translation></message>
<message><source>Automatic failure</source>
  <translation>自動失敗</translation></message>
<message><source>Automatic success</source>
  <translation>自動成功</translation></message>
<message><source>Average face {seen} ({expected})</source>
  <translation>平均點數 {seen}（{expected}）</translation></message>
<message><source>Back to play</source>
  <translation>回到遊戲</translation></message>
<message><source>Back to the obvious step (Esc)</source>
  <translation>回到預設的下一步（Esc）</translation></message>
<message><source>Back to the sheet</source>
  <translation>回去修改</translation></message>
<message><source>Background</source>
  <translation>背景</translation></message>
<message><source>Background</source><comment>map</comment>
  <translation>背景圖</translation></message>
<message><source>Backing up</source>
  <translation>正在備份</translation></message>
<message><source>Backups</source>
  <translation>備份</translation></message>
<message><source>Backups…</source>
  <translation>備份…</translation></message>
<message><source>Balance</source><comment>printed sheet</comment>
  <translation>結餘</translation></message>
<message><source>Base</source>
  <translation>初期值</translation></message>
<message><source>Base game</source>
  <translation>原版規則</translation></message>
<message><source>Base range up to (m)</source>
  <translation>基本射程上限（公尺）</translation></message>
<message><source>Bashing</source>
  <translation>衝擊</translation></message>
<message><source>Before</source>
  <translation>變更前</translation></message>
<message><source>Before you hand in</source>
  <translation>交卡前請確認</translation></message>
<message><source>Before → after</source>
  <translation>結算結果</translation></message>
<message><source>Begin a film</source>
  <translation>開始新影片</translation></message>
<message><source>Begin a scenario</source>
  <translation>開始劇本</translation></message>
<message><source>Begin anyway</source>
  <translation>照樣開始</translation></message>
<message><source>Begin or end a fight</source>
  <translation>開始或結束戰鬥</translation></message>
<message><source>Begin the fight</source>
  <translation>開始戰鬥</translation></message>
<message><source>Begin the film</source>
  <translation>開始影片</translation></message>
<message><source>Begin the scenario</source>
  <translation>開始劇本</translation></message>
<message><source>Beginner's first character</source>
  <translation>初心者首次創角</translation></message>
<message><source>Belongings</source>
  <translation>隨身物品</translation></message>
<message><source>Beside each: its roll at ×{times}</source>
  <translation>右側小字是×{times}的成功率</translation></message>
<message><source>Between scenarios</source>
  <translation>幕間</translation></message>
<message><source>Bin</source>
  <translation>垃圾桶</translation></message>
<message><source>Blank the player screen</source>
  <translation>暫時遮住玩家畫面</translation></message>
<message><source>Bleeding out</source>
  <translation>傷勢惡化</translation></message>
<message><source>Blue</source>
  <translation>藍色</translation></message>
<message><source>Blunt</source>
  <translation>鈍器</translation></message>
<message><source>Bonus</source>
  <translation>加值</translation></message>
<message><source>Bonus successes +{count}</source>
  <translation>附加成功+{count}</translation></message>
<message><source>Both succeed</source>
  <translation>兩項皆成功</translation></message>
<message><source>Both the sheet here and the file's have changed since last time.</source>
  <translation>上次交卡之後，這裡的角色卡和檔案裡的都改過。</translation></message>
<message><source>Both, as two characters</source>
  <translation>兩者都要（存成兩張卡）</translation></message>
<message><source>Both, in one sheet</source>
  <translation>兩者都要（合併成一張）</translation></message>
<message><source>Bought from a total</source>
  <translation>總點數配點</translation></message>
<message><source>Boxes that bleed out each round</source>
  <translation>每回合惡化的生命格數</translation></message>
<message><source>Brackets can be {limit} deep at most.</source>
  <translation>括號最多{limit}層。</translation></message>
<message><source>Break free</source>
  <translation>掙脫</translation></message>
<message><source>Bring it back</source>
  <translation>還原</translation></message>
<message><source>Broken</source>
  <translation>損壞</translation></message>
<message><source>Brown</source>
  <translation>棕色</translation></message>
<message><source>Built in</source>
  <translation>內建</translation></message>
<message><source>Burst</source>
  <translation>連射</translation></message>
<message><source>Burst</source><comment>combat</comment>
  <translation>連射</translation></message>
<message><source>By DEX</source>
  <translation>依DEX順序</translation></message>
<message><source>By initiative</source>
  <translation>依先攻行動</translation></message>
<message><source>CCFOLIA piece</source>
  <translation>CCFOLIA棋子</translation></message>
<message><source>Calculate: C(7/2U)</source>
  <translation>計算：C(7/2U)</translation></message>
<message><source>Call of Cthulhu 7th edition</source>
  <translation>這是克蘇魯的呼喚第七版角色卡</translation></message>
<message><source>Call of Cthulhu with 5% criticals, skill caps and three rerolls</source>
  <translation>克蘇魯的呼喚：大成功5%、技能上限、可重骰三次</translation></message>
<message><source>Call of Cthulhu with action-point combat on a line of five cells</source>
  <translation>克蘇魯的呼喚：五格地圖上的行動點數戰鬥</translation></message>
<message><source>Call of Cthulhu, Tiantang table</source>
  <translation>克蘇魯的呼喚・天堂卓</translation></message>
<message><source>Call of Cthulhu, action points</source>
  <translation>克蘇魯的呼喚・行動點數制</translation></message>
<message><source>Called shot</source>
  <translation>瞄準部位</translation></message>
<message><source>Called shots</source>
  <translation>瞄準部位</translation></message>
<message><source>Called shots are allowed</source>
  <translation>允許瞄準部位</translation></message>
<message><source>Campaign</source>
  <translation>團</translation></message>
<message><source>Can impale</source>
  <translation>可貫穿</translation></message>
<message><source>Cancel</source>
  <translation>取消</translation></message>
<message><source>Cancel (Esc)</source>
  <translation>取消（Esc）</translation></message>
<message><source>Cancelled</source>
  <translation>已取消</translation></message>
<message><source>Cannot be impaled</source>
  <translation>不受貫穿</translation></message>
<message><source>Cannot be knocked out</source>
  <translation>無法擊暈</translation></message>
<message><source>Cap</source><comment>of damage</comment>
  <translation>上限</translation></message>
<message><source>Carried by</source>
  <translation>來源</translation></message>
<message><source>Cartridges left: {count}</source>
  <translation>剩餘彈藥：{count}</translation></message>
<message><source>Cartridges loaded in a round</source>
  <translation>每回合裝填的彈數</translation></message>
<message><source>Cash</source>
  <translation>現金</translation></message>
<message><source>Cast</source>
  <translation>參加者</translation></message>
<message><source>Cast</source><comment>a spell</comment>
  <translation>施展</translation></message>
<message><source>Cast a spell</source>
  <translation>施展咒文</translation></message>
<message><source>Casting {name}</source>
  <translation>施展{name}</translation></message>
<message><source>Category</source>
  <translation>分類</translation></message>
<message><source>Cause of the insanity</source>
  <translation>發狂的原因</translation></message>
<message><source>Cells</source>
  <translation>格</translation></message>
<message><source>Cells across</source>
  <translation>橫向格數</translation></message>
<message><source>Cells down</source>
  <translation>縱向格數</translation></message>
<message><source>Cells for a full move</source>
  <translation>全力移動的格數</translation></message>
<message><source>Cells for a move</source>
  <translation>移動的格數</translation></message>
<message><source>Cells of movement lost to a leg wound</source>
  <translation>腿傷減少的移動格數</translation></message>
<message><source>Cells that a head butt pushes</source>
  <translation>頭槌推開的格數</translation></message>
<message><source>Cells: {count}</source>
  <translation>{count}格</translation></message>
<message><source>Chance</source>
  <translation>成功率</translation></message>
<message><source>Chance die</source>
  <translation>機運骰</translation></message>
<message><source>Chance of a focused dodge</source>
  <translation>集中迴避的成功率</translation></message>
<message><source>Chance of a taunt</source>
  <translation>挑釁的成功率</translation></message>
<message><source>Chance of the shock roll</source>
  <translation>休克檢定的成功率</translation></message>
<message><source>Chance to cover from another cell</source>
  <translation>從其他格掩護的成功率</translation></message>
<message><source>Chance: {chance}</source>
  <translation>成功率：{chance}</translation></message>
<message><source>Change HP</source>
  <translation>增減HP</translation></message>
<message><source>Change MP</source>
  <translation>增減MP</translation></message>
<message><source>Change SAN</source>
  <translation>增減SAN</translation></message>
<message><source>Change a value: .st hp-3</source>
  <translation>修改數值：.st hp-3</translation></message>
<message><source>Change or remove a value on the sheet. To drop a character, choose Character → Move to the bin.</source>
  <translation>數值請直接在角色卡上修改或刪除。整張卡都不要的話，請選「角色 → 移至垃圾桶」。</translation></message>
<message><source>Change the last roll</source>
  <translation>更正上一次擲骰</translation></message>
<message><source>Change: {answer}</source>
  <translation>{answer}（點此更改）</translation></message>
<message><source>Changed</source>
  <translation>已修改</translation></message>
<message><source>Changes</source><comment>a value</comment>
  <translation>作用於</translation></message>
<message><source>Changes that were not applied</source>
  <translation>尚未套用的修改</translation></message>
<message><source>Change…</source>
  <translation>更正…</translation></message>
<message><source>Character</source>
  <translation>角色</translation></message>
<message><source>Character sheet on A4</source>
  <translation>角色卡（A4）</translation></message>
<message><source>Character traits</source>
  <translation>角色特性</translation></message>
<message><source>Characteristic to swap</source>
  <translation>要互換的能力值</translation></message>
<message><source>Characteristics</source>
  <translation>能力值</translation></message>
<message><source>Characteristics are divided by 5: {changes}</source>
  <translation>能力值除以5：{changes}</translation></message>
<message><source>Characteristics that decline</source>
  <translation>隨年齡衰退的能力值</translation></message>
<message><source>Characters</source>
  <translation>角色</translation></message>
<message><source>Characters can join at any time.</source>
  <translation>角色可以隨時加入。</translation></message>
<message><source>Characters in this backup</source>
  <translation>這份備份裡的角色</translation></message>
<message><source>Characters made here follow {name}.</source>
  <translation>在這裡創角會套用「{name}」。</translation></message>
<message><source>Characters who are out of play, kept for later.</source>
  <translation>暫時不上場的角色會收在這裡。</translation></message>
<message><source>Chat palette</source>
  <translation>常用對話表</translation></message>
<message><source>Check</source><comment>a roll</comment>
  <translation>判定</translation></message>
<message><source>Check</source><comment>noun</comment>
  <translation>檢定</translation></message>
<message><source>Check a skill</source>
  <translation>技能檢定</translation></message>
<message><source>Check, with 1% criticals and fumbles</source>
  <translation>檢定（大成功、大失敗各1%）</translation></message>
<message><source>Check, with 5% criticals and fumbles</source>
  <translation>檢定（大成功、大失敗各5%）</translation></message>
<message><source>Checking the sheets…</source>
  <translation>正在檢查角色卡…</translation></message>
<message><source>Checks</source>
  <translation>檢定</translation></message>
<message><source>Checks</source><comment>how many</comment>
  <translation>檢定次數</translation></message>
<message><source>Checks</source><comment>of a pool</comment>
  <translation>判定</translation></message>
<message><source>Choose</source>
  <translation>請選擇</translation></message>
<message><source>Choose a card, and open its reasons</source>
  <translation>選擇一筆紀錄，展開明細</translation></message>
<message><source>Choose a character first, or give the SAN, as in sc 1/1D6 60.</source>
  <translation>請先選擇角色，或像 sc 1/1D6 60 這樣指定SAN。</translation></message>
<message><source>Choose a folder for the sheets</source>
  <translation>選擇存放角色卡的資料夾</translation></message>
<message><source>Choose a picture…</source>
  <translation>選擇圖片…</translation></message>
<message><source>Choose a skill first.</source>
  <translation>請先選擇技能。</translation></message>
<message><source>Choose a template first.</source>
  <translation>請先選一個範本。</translation></message>
<message><source>Choose a virtue and a vice…</source>
  <translation>選擇美德與惡德…</translation></message>
<message><source>Choose an action</source>
  <translation>選擇行動</translation></message>
<message><source>Choose an occupation skill</source>
  <translation>選擇職業技能</translation></message>
<message><source>Choose from 1 to {count} of these.</source>
  <translation>抽選數量須介於1到{count}。</translation></message>
<message><source>Choose one extra skill from each of the year's lists.</source>
  <translation>請從每個清單各選一個額外技能。</translation></message>
<message><source>Choose skills ({count})</source>
  <translation>自選技能（{count}）</translation></message>
<message><source>Choose two different characteristics that have been rolled.</source>
  <translation>請選擇兩項已擲出的不同能力值。</translation></message>
<message><source>Choose up to {count} different skills.</source>
  <translation>請挑選最多{count}個不同的技能。</translation></message>
<message><source>Chosen from {options}</source>
  <translation>選項：{options}</translation></message>
<message><source>Clear the jam</source>
  <translation>排除卡彈</translation></message>
<message><source>Clear the points</source>
  <translation>清除配點</translation></message>
<message><source>Click a cell and type. An emptied label is removed.</source>
  <translation>點選格子後輸入，清空即刪除。</translation></message>
<message><source>Click a cell to move to</source>
  <translation>請點選要移動到的格子</translation></message>
<message><source>Click a damaged box to heal it.</source>
  <translation>點選受傷的格即可回復。</translation></message>
<message><source>Click a link to roll; with Shift, for the whole party. Alt+click edits it.</source>
  <translation>點選連結擲骰，按住Shift為全隊擲。Alt+點選可編輯。</translation></message>
<message><source>Click an attribute, then a skill or a second attribute.</source>
  <translation>點選一項屬性，再點選技能或另一項屬性。</translation></message>
<message><source>Click the die to roll, or the number to change it.</source>
  <translation>點骰子即擲骰，點數字可修改。</translation></message>
<message><source>Click to add it to the pool. Right-click for more.</source>
  <translation>點選加入骰池，按右鍵有更多操作。</translation></message>
<message><source>Click to change.</source>
  <translation>點一下即可切換。</translation></message>
<message><source>Click to choose a picture or a colour, or drop a picture here</source>
  <translation>點一下選擇圖片或顏色，也可以把圖片拖曳到這裡</translation></message>
<message><source>Click to put it back in working order</source>
  <translation>點一下即可修好</translation></message>
<message><source>Click to roll. Right-click to change or remove.</source>
  <translation>點一下擲骰，按右鍵可修改或移除。</translation></message>
<message><source>Click to switch on or off.</source>
  <translation>點選即可開啟或關閉。</translation></message>
<message><source>Close</source>
  <translation>關閉</translation></message>
<message><source>Close and go to the start page</source>
  <translation>關閉並回到起始頁</translation></message>
<message><source>Close the player screen</source>
  <translation>關閉玩家畫面</translation></message>
<message><source>Combat</source>
  <translation>戰鬥</translation></message>
<message><source>Combat</source><comment>skill category</comment>
  <translation>戰鬥</translation></message>
<message><source>Combat has its own criticals and fumbles</source>
  <translation>戰鬥中另訂大成功與大失敗範圍</translation></message>
<message><source>Combined roll, 1%: CBR(70,30)</source>
  <translation>組合檢定（1%）：CBR(70,30)</translation></message>
<message><source>Combined roll, 5%: CBRB(70,30)</source>
  <translation>組合檢定（5%）：CBRB(70,30)</translation></message>
<message><source>Command</source>
  <translation>指令</translation></message>
<message><source>Comment</source>
  <translation>附註</translation></message>
<message><source>Common specialisations, so that each is one skill in every language. Sheets may add any other.</source>
  <translation>常見的專門領域，以任何語言書寫都視為同一技能。角色卡也能加入其他領域。</translation></message>
<message><source>Compact turn order</source>
  <translation>精簡顯示行動順序</translation></message>
<message><source>Completions</source>
  <translation>輸入建議</translation></message>
<message><source>Concept</source>
  <translation>概念</translation></message>
<message><source>Conditions</source>
  <translation>狀態</translation></message>
<message><source>Convert and import</source>
  <translation>轉換並匯入</translation></message>
<message><source>Copied</source>
  <translation>已複製</translation></message>
<message><source>Copied {name}.</source>
  <translation>已複製{name}。</translation></message>
<message><source>Copied {name}. Paste into a piece's chat palette.</source>
  <translation>已複製{name}。請貼到棋子的常用對話表。</translation></message>
<message><source>Copied {name}. Paste onto the board in CCFOLIA.</source>
  <translation>已複製{name}。請貼到CCFOLIA的盤面上。</translation></message>
<message><source>Copied {name}. Send it to the dice bot.</source>
  <translation>已複製{name}。請傳給骰子機器人。</translation></message>
<message><source>Copied.</source>
  <translation>已複製。</translation></message>
<message><source>Copy</source>
  <translation>複製</translation></message>
<message><source>Copy as</source>
  <translation>複製為</translation></message>
<message><source>Copy as text</source>
  <translation>複製為文字</translation></message>
<message><source>Corrected</source>
  <translation>已更正</translation></message>
<message><source>Cost</source>
  <translation>消耗</translation></message>
<message><source>Cost</source><comment>printed sheet</comment>
  <translation>消耗</translation></message>
<message><source>Cost of First Aid</source>
  <translation>急救的消耗</translation></message>
<message><source>Cost of a dearer step</source>
  <translation>加價後每級的花費</translation></message>
<message><source>Cost of a dodge</source>
  <translation>迴避的消耗</translation></message>
<message><source>Cost of a full move</source>
  <translation>全力移動的消耗</translation></message>
<message><source>Cost of a move</source>
  <translation>移動的消耗</translation></message>
<message><source>Cost of an attack or a parry</source>
  <translation>攻擊或格擋的消耗</translation></message>
<message><source>Cost of any other action</source>
  <translation>其他行動的消耗</translation></message>
<message><source>Cost of changing a magazine</source>
  <translation>更換彈匣的消耗</translation></message>
<message><source>Cost of difficult terrain</source>
  <translation>困難地形的消耗</translation></message>
<message><source>Cost of fleeing</source>
  <translation>逃走的消耗</translation></message>
<message><source>Cost of loading a cartridge</source>
  <translation>裝填一發的消耗</translation></message>
<message><source>Cost of other treatment</source>
  <translation>其他治療的消耗</translation></message>
<message><source>Cost of readying or sheathing a weapon</source>
  <translation>備妥武器或收刀的消耗</translation></message>
<message><source>Could not be checked</source>
  <translation>無法檢查的項目</translation></message>
<message><source>Count SAN losses afresh</source>
  <translation>重置SAN累計</translation></message>
<message><source>Count the sheet as it is now against the points of creation again.</source>
  <translation>依角色卡的現況重新核算創角點數。</translation></message>
<message><source>Count undone rolls too</source>
  <translation>計入已復原的擲骰</translation></message>
<message><source>Counts the skills that are chosen or have occupation points. 0 means no limit.</source>
  <translation>計算已選擇或使用職業點數的技能。0表示不限。</translation></message>
<message><source>Cover</source><comment>combat</comment>
  <translation>掩護</translation></message>
<message><source>Cover all</source>
  <translation>全部遮住</translation></message>
<message><source>Create</source>
  <translation>建立</translation></message>
<message><source>Creation</source>
  <translation>創角</translation></message>
<message><source>Creation rolls</source>
  <translation>創角擲骰紀錄</translation></message>
<message><source>Criminal</source>
  <translation>犯罪者</translation></message>
<message><source>Critical</source>
  <translation>大成功</translation></message>
<message><source>Critical in combat up to</source>
  <translation>戰鬥中的大成功範圍（01～此數）</translation></message>
<message><source>Critical up to</source>
  <translation>大成功範圍（01～此數）</translation></message>
<message><source>Cthulhu Mythos</source>
  <translation>克蘇魯神話</translation></message>
<message><source>Ctrl+Enter. Faces already typed are kept.</source>
  <translation>Ctrl+Enter。已輸入的點數會保留。</translation></message>
<message><source>Ctrl+V makes a note of the text that you have copied.</source>
  <translation>按Ctrl+V，就能把複製的文字直接存成筆記。</translation></message>
<message><source>Cured</source>
  <translation>痊癒</translation></message>
<message><source>Cylinder</source>
  <translation>轉輪</translation></message>
<message><source>DC {difficulty}, margin {margin}</source>
  <translation>DC {difficulty}，差值 {margin}</translation></message>
<message><source>DEX lost to a leg wound</source>
  <translation>腿傷減少的DEX</translation></message>
<message><source>Damage</source>
  <translation>傷害</translation></message>
<message><source>Damage at far range</source>
  <translation>遠距離傷害</translation></message>
<message><source>Damage at middle range</source>
  <translation>中距離傷害</translation></message>
<message><source>Damage bonus</source>
  <translation>傷害加值</translation></message>
<message><source>Damage cap</source>
  <translation>傷害上限</translation></message>
<message><source>Damage cap: {working} = {total}</source>
  <translation>傷害上限：{working} = {total}</translation></message>
<message><source>Damage from strangling</source>
  <translation>勒頸的傷害</translation></message>
<message><source>Damage is capped at {cap}</source>
  <translation>傷害以上限{cap}計算</translation></message>
<message><source>Damage of a grapple that injures</source>
  <translation>擒抱造成的傷害</translation></message>
<message><source>Damage of {weapon}</source>
  <translation>{weapon}的傷害</translation></message>
<message><source>Damage that it takes</source>
  <translation>承受的傷害</translation></message>
<message><source>Damage {amount}</source>
  <translation>傷害 {amount}</translation></message>
<message><source>Damaged</source>
  <translation>已損毀</translation></message>
<message><source>Dark</source>
  <translation>深色</translation></message>
<message><source>Date</source>
  <translation>日期</translation></message>
<message><source>Day</source><comment>of the game</comment>
  <translation>第幾天</translation></message>
<message><source>Day {day}, {time}</source>
  <translation>第{day}天 {time}</translation></message>
<message><source>Days in a month</source>
  <translation>每月天數</translation></message>
<message><source>Dead</source>
  <translation>死亡</translation></message>
<message><source>Dead or gone for good. The steps pass them by.</source>
  <translation>死亡或永久離隊，不參與各項結算。</translation></message>
<message><source>Debt</source>
  <translation>負債</translation></message>
<message><source>Declarations</source>
  <translation>行動宣告</translation></message>
<message><source>Declare</source>
  <translation>宣告</translation></message>
<message><source>Declare another action</source>
  <translation>追加宣告行動</translation></message>
<message><source>Decline</source>
  <translation>先不收</translation></message>
<message><source>Decline due: {count}</source>
  <translation>還要衰退{count}點</translation></message>
<message><source>Decline is counted from the age of</source>
  <translation>衰退的起算年齡</translation></message>
<message><source>Decline with age</source>
  <translation>年齡衰退</translation></message>
<message><source>Defence for one willpower</source>
  <translation>1點意志換得的防禦</translation></message>
<message><source>Defence is the lowest of these.</source>
  <translation>防禦取其中最低的值。</translation></message>
<message><source>Defence lost for each attack suffered</source>
  <translation>每受一次攻擊降低的防禦</translation></message>
<message><source>Delete</source>
  <translation>刪除</translation></message>
<message><source>Delete this map</source>
  <translation>刪除此地圖</translation></message>
<message><source>Deleted “{name}”. Undo brings it back.</source>
  <translation>已刪除「{name}」，可用復原取回。</translation></message>
<message><source>Derived values</source>
  <translation>衍生數值</translation></message>
<message><source>Destination</source>
  <translation>目的地</translation></message>
<message><source>Detachable</source>
  <translation>可拆式</translation></message>
<message><source>Details…</source>
  <translation>查看詳情…</translation></message>
<message><source>Dexterity+Athletics, or .ww7</source>
  <translation>敏捷+運動，或 .ww7</translation></message>
<message><source>Dice</source>
  <translation>骰子</translation></message>
<message><source>Dice</source><comment>how many</comment>
  <translation>骰子數</translation></message>
<message><source>Dice added by a chance die need a 10 too</source>
  <translation>機運骰的加骰也只有10才算成功</translation></message>
<message><source>Dice bot string (.st)</source>
  <translation>骰子機器人指令（.st）</translation></message>
<message><source>Dice command</source>
  <translation>擲骰指令</translation></message>
<message><source>Dice for a specialty</source>
  <translation>專業提供的DP</translation></message>
<message><source>Dice for one willpower</source>
  <translation>1點意志換得的DP</translation></message>
<message><source>Dice lost for each range past the first</source>
  <translation>每超出一個射程減少的DP</translation></message>
<message><source>Dice or a number, such as 1D6+2. Leave a field empty for no reward.</source>
  <translation>輸入骰子或數字，例如1D6+2。留空表示沒有獎勵。</translation></message>
<message><source>Dice pool</source>
  <translation>骰池</translation></message>
<message><source>Dice statistics</source>
  <translation>擲骰統計</translation></message>
<message><source>Dice statistics…</source>
  <translation>擲骰統計…</translation></message>
<message><source>Dice tumble</source>
  <translation>骰子滾動動畫</translation></message>
<message><source>Dies in {time} unless healed to 1 HP</source>
  <translation>{time}內HP沒回復到1就會死亡</translation></message>
<message><source>Difficult terrain costs more.</source>
  <translation>困難地形會消耗更多。</translation></message>
<message><source>Disarm</source>
  <translation>繳械</translation></message>
<message><source>Discard</source>
  <translation>捨棄</translation></message>
<message><source>Discard the changes?</source>
  <translation>要捨棄這些修改嗎？</translation></message>
<message><source>Distance</source>
  <translation>距離</translation></message>
<message><source>Distance (m)</source>
  <translation>距離（公尺）</translation></message>
<message><source>Do it</source>
  <translation>執行</translation></message>
<message><source>Dodged</source>
  <translation>被迴避</translation></message>
<message><source>Dodges in a round</source>
  <translation>每回合迴避次數</translation></message>
<message><source>Does not cover</source>
  <translation>不掩護</translation></message>
<message><source>Done</source>
  <translation>完成</translation></message>
<message><source>Down</source>
  <translation>無條件捨去（取較小值）</translation></message>
<message><source>Drag a character here from the list on the left, or press Ctrl+M.</source>
  <translation>將左側清單的角色拖曳到這裡，或按 Ctrl+M。</translation></message>
<message><source>Drag or use the arrow keys; Shift selects several.</source>
  <translation>拖曳或用方向鍵移動，Shift多選。</translation></message>
<message><source>Drag or use the arrow keys; Shift selects several. Drag the ground to pan, scroll to zoom.</source>
  <translation>拖曳或用方向鍵移動，Shift多選。拖曳地面平移，滾輪縮放。</translation></message>
<message><source>Drag to measure.</source>
  <translation>拖曳以測量距離。</translation></message>
<message><source>Drag to paint. Start on paint to erase it. Shift fills a rectangle.</source>
  <translation>拖曳即可塗上，從塗過的格子開始拖則是擦掉。按住Shift可填滿矩形。</translation></message>
<message><source>Driven insane by the Mythos</source>
  <translation>因神話現象發狂</translation></message>
<message><source>Drop the fraction</source>
  <translation>去掉小數部分</translation></message>
<message><source>Drops anything it holds</source>
  <translation>手上的物品掉落</translation></message>
<message><source>Drops {weapon}</source>
  <translation>{weapon}脫手</translation></message>
<message><source>Duplicate</source>
  <translation>建立副本</translation></message>
<message><source>Duplicate this map</source>
  <translation>複製此地圖</translation></message>
<message><source>Durability</source>
  <translation>耐久度</translation></message>
<message><source>Dying</source>
  <translation>瀕死</translation></message>
<message><source>EDU for a good year</source>
  <translation>學有所成時增加的EDU</translation></message>
<message><source>EDU for age</source>
  <translation>年齡帶來的EDU</translation></message>
<message><source>Each die comes to {totals}</source>
  <translation>各骰合計：{totals}</translation></message>
<message><source>Each die that shows this or more adds a die, without end. 11 means never.</source>
  <translation>每顆不低於此點數的骰子加骰一顆，次數不限。11表示不加骰。</translation></message>
<message><source>Each die that shows this or more is one success.</source>
  <translation>每顆不低於此點數的骰子算一個成功數。</translation></message>
<message><source>Each film that you end is listed here.</source>
  <translation>結束的影片都會列在這裡。</translation></message>
<message><source>Each full span of this many years above the minimum age adds 1 EDU.</source>
  <translation>比最低年齡每多這麼多歲，EDU就加1。</translation></message>
<message><source>Each full span of this many years takes 1 from a characteristic of the player's choice.</source>
  <translation>每滿這麼多年，玩家任選一項能力值減1。</translation></message>
<message><source>Each mark is one roll: a D100 over the skill raises it. Click a mark to strike it.</source>
  <translation>每個標記檢定一次，D100高於技能值即可成長。點一下標記可將它劃掉。</translation></message>
<message><source>Each month takes one treatment roll.</source>
  <translation>每個月進行一次治療檢定。</translation></message>
<message><source>Each one that you end is listed here.</source>
  <translation>結束的劇本會列在這裡。</translation></message>
<message><source>Each rerolls one characteristic, and an undone roll counts too. 99 means no limit.</source>
  <translation>每次重骰單項能力值，已復原的擲骰也計入。99表示不限。</translation></message>
<message><source>Each side's changes are kept. Where they clash, the {referee}'s stands.</source>
  <translation>保留雙方的變更，衝突之處以{referee}為準。</translation></message>
<message><source>Each sub-skill of these has a rank of its own.</source>
  <translation>這些技能的每個子技能各有等級。</translation></message>
<message><source>Each trait can be shown once a scene</source>
  <translation>每個特性每場景各可表現一次</translation></message>
<message><source>Each year is one roll of {dice}. From {good} it is a good year, which adds EDU and more skills. The skills are chosen after the roll.</source>
  <translation>每年擲一次{dice}。{good}以上即學有所成，EDU提升，可選技能也更多。技能在擲骰後挑選。</translation></message>
<message><source>Earned a growth mark</source>
  <translation>獲得成長標記</translation></message>
<message><source>Earned a growth mark, hidden from players until the end</source>
  <translation>獲得成長標記（結束前不對玩家顯示）</translation></message>
<message><source>Earned by</source>
  <translation>獲得原因</translation></message>
<message><source>Edit</source>
  <translation>編輯</translation></message>
<message><source>Edit a copy</source>
  <translation>複製後編輯</translation></message>
<message><source>Edit the house rules…</source>
  <translation>編輯房規…</translation></message>
<message><source>Effect</source>
  <translation>效果</translation></message>
<message><source>Empty the bin</source>
  <translation>清空垃圾桶</translation></message>
<message><source>Encounters with the Mythos</source>
  <translation>神話遭遇</translation></message>
<message><source>End the fight</source>
  <translation>結束戰鬥</translation></message>
<message><source>End the film</source>
  <translation>結束影片</translation></message>
<message><source>End the scenario</source>
  <translation>結束劇本</translation></message>
<message><source>End the turn</source>
  <translation>結束行動</translation></message>
<message><source>End this condition</source>
  <translation>解除此狀態</translation></message>
<message><source>End this film and begin the next. Virtues can give willpower again.</source>
  <translation>結束這部影片並開始下一部，美德可再次回復意志。</translation></message>
<message><source>Ending of the scenario</source>
  <translation>劇本結算</translation></message>
<message><source>Enemies</source>
  <translation>敵方</translation></message>
<message><source>Energy pools</source>
  <translation>能量池</translation></message>
<message><source>Enter</source><comment>key</comment>
  <translation>Enter鍵</translation></message>
<message><source>Enter the picture's cells across above, or nudge these with the arrow keys.</source>
  <translation>在上方填入圖片橫向的格數，或用方向鍵微調下列各項。</translation></message>
<message><source>Entered by hand</source>
  <translation>手動輸入</translation></message>
<message><source>Entry</source><comment>of the log</comment>
  <translation>內容</translation></message>
<message><source>Equal DEX: the lower roll goes first</source>
  <translation>DEX相同：點數低的先行動</translation></message>
<message><source>Equipment</source>
  <translation>裝備</translation></message>
<message><source>Every face would add another die, so this roll would never end.</source>
  <translation>任何點數都會加骰，永遠擲不完。</translation></message>
<message><source>Every roll asks for the faces of your own dice.</source>
  <translation>每次擲骰都由你輸入實體骰的點數。</translation></message>
<message><source>Every roll is logged already. To save them, choose File → Export the log.</source>
  <translation>每次擲骰都會自動留下紀錄。想存檔，請選「檔案 → 匯出紀錄」。</translation></message>
<message><source>Every roll stays on the sheet for the KP to see, even if it is undone.</source>
  <translation>每次擲骰都會記在角色卡上給KP看，按了復原也一樣。</translation></message>
<message><source>Every setting was reset.</source>
  <translation>所有設定都已重設。</translation></message>
<message><source>Every skill with its base value. Any of its names can be typed in the dice tray.</source>
  <translation>所有技能及其初期值。任一名稱都能在骰盤中輸入。</translation></message>
<message><source>Everyone</source>
  <translation>所有人</translation></message>
<message><source>Everyone has finished declaring</source>
  <translation>結束所有人的宣告</translation></message>
<message><source>Everyone in the roster is fighting</source>
  <translation>清單中的角色都已參戰</translation></message>
<message><source>Everyone on the map</source>
  <translation>地圖上的所有人</translation></message>
<message><source>Everything, with the secret rolls. Do not hand it to players.</source>
  <translation>包含暗骰在內的所有紀錄，請勿交給玩家。</translation></message>
<message><source>Expected</source>
  <translation>期望次數</translation></message>
<message><source>Exploration</source><comment>skill category</comment>
  <translation>探索</translation></message>
<message><source>Export</source>
  <translation>匯出</translation></message>
<message><source>Export as</source>
  <translation>匯出為</translation></message>
<message><source>Export for players</source>
  <translation>匯出給玩家</translation></message>
<message><source>Export for players…</source>
  <translation>匯出給玩家…</translation></message>
<message><source>Export the log</source>
  <translation>匯出紀錄</translation></message>
<message><source>Export the log…</source>
  <translation>匯出紀錄…</translation></message>
<message><source>Export the rules…</source>
  <translation>匯出規則…</translation></message>
<message><source>Extra damage to the head</source>
  <translation>命中頭部的額外傷害</translation></message>
<message><source>Faces that were corrected by hand never count.</source>
  <translation>手動更正的點數一律不計。</translation></message>
<message><source>Failure</source>
  <translation>失敗</translation></message>
<message><source>Fall unconscious</source>
  <translation>陷入昏迷</translation></message>
<message><source>Families of sub-skills</source>
  <translation>分成子技能的技能</translation></message>
<message><source>Family and friends</source>
  <translation>家人與朋友</translation></message>
<message><source>Far range (m)</source>
  <translation>遠距離（公尺）</translation></message>
<message><source>Feat points</source>
  <translation>專長點數</translation></message>
<message><source>Feats</source>
  <translation>專長</translation></message>
<message><source>Feats and powers</source>
  <translation>專長與能力</translation></message>
<message><source>Fewest traits</source>
  <translation>角色特性的最少個數</translation></message>
<message><source>Fil&amp;m</source>
  <translation>影片(&amp;M)</translation></message>
<message><source>Files of type:</source>
  <translation>檔案類型：</translation></message>
<message><source>Film</source>
  <translation>影片</translation></message>
<message><source>Film begun: {title}</source>
  <translation>影片開始：{title}</translation></message>
<message><source>Film ended: {title}</source>
  <translation>影片結束：{title}</translation></message>
<message><source>Film title</source>
  <translation>片名</translation></message>
<message><source>Film {number}</source>
  <translation>第{number}部影片</translation></message>
<message><source>Film {number}, begun on {date}</source>
  <translation>第{number}部影片 · {date}開始</translation></message>
<message><source>Film: {title}</source>
  <translation>影片：{title}</translation></message>
<message><source>Find a row</source>
  <translation>在表中尋找</translation></message>
<message><source>Finish</source>
  <translation>完成</translation></message>
<message><source>Finish</source><comment>scenario</comment>
  <translation>完成</translation></message>
<message><source>Finish creation</source>
  <translation>完成創角</translation></message>
<message><source>Finish declaring</source>
  <translation>結束宣告</translation></message>
<message><source>Finish the scenario</source>
  <translation>記錄並結束劇本</translation></message>
<message><source>Firearm</source>
  <translation>槍械</translation></message>
<message><source>Firearms</source>
  <translation>槍械</translation></message>
<message><source>First extra skill of a good year</source>
  <translation>學有所成的額外技能一</translation></message>
<message><source>First scenario</source>
  <translation>初次參戰</translation></message>
<message><source>First-aid kit</source><comment>combat</comment>
  <translation>急救箱</translation></message>
<message><source>First-aid kits help</source>
  <translation>急救箱有加成</translation></message>
<message><source>Fit the map</source>
  <translation>顯示全圖</translation></message>
<message><source>Fixed</source><comment>magazine</comment>
  <translation>固定式</translation></message>
<message><source>Flee</source>
  <translation>逃走</translation></message>
<message><source>Focused dodge</source>
  <translation>集中迴避</translation></message>
<message><source>Fog</source>
  <translation>迷霧</translation></message>
<message><source>Follow my zoom</source>
  <translation>與我的畫面同步縮放</translation></message>
<message><source>Follow the system</source>
  <translation>依系統設定</translation></message>
<message><source>For a character with no intact box.</source>
  <translation>適用於沒有完好生命格的角色。</translation></message>
<message><source>For a player: make a sheet under your table's rules.</source>
  <translation>給玩家：照你們團的規則創角。</translation></message>
<message><source>For a student who plays only at this table, with the KP's consent.</source>
  <translation>限僅用於本卓的大學生，須經KP同意。</translation></message>
<message><source>For an opposed check, pick a pool on the sheet and an opponent beneath it.</source>
  <translation>對抗判定請先在角色卡上點選骰池，再到下方挑選對手。</translation></message>
<message><source>For attributes, feats and languages alike.</source>
  <translation>屬性、專長與語言通用。</translation></message>
<message><source>For counting indefinite insanity down on the game clock.</source>
  <translation>用於在遊戲時鐘上倒數長期發狂。</translation></message>
<message><source>For each fighter.</source>
  <translation>以每名參戰者計算。</translation></message>
<message><source>For everyone</source>
  <translation>所有人</translation></message>
<message><source>For everyone who is ticked on the Party tab</source>
  <translation>對象是隊伍分頁中勾選的所有人</translation></message>
<message><source>For firearms only.</source>
  <translation>只適用於槍械。</translation></message>
<message><source>For interference</source>
  <translation>干涉行動</translation></message>
<message><source>For those ticked</source>
  <translation>全體操作</translation></message>
<message><source>For what</source><comment>in a ledger</comment>
  <translation>事由</translation></message>
<message><source>For whoever runs the game: characters, dice and maps in one file.</source>
  <translation>給KP或ST：角色、骰子與地圖都存在同一個檔案。</translation></message>
<message><source>Format</source>
  <translation>格式</translation></message>
<message><source>Free attribute points</source>
  <translation>屬性自由點數</translation></message>
<message><source>Free skill points</source>
  <translation>技能自由點數</translation></message>
<message><source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3.</source>
  <translation>以MIT授權釋出的自由軟體，依LGPL 3使用Qt與PySide6。</translation></message>
<message><source>From the categories</source>
  <translation>可選類別</translation></message>
<message><source>From the skills</source>
  <translation>可選技能</translation></message>
<message><source>From then on, what is gained is not counted against the points of creation.</source>
  <translation>之後的成長不再計入創角點數。</translation></message>
<message><source>From this on, the reason must be a professional's training. 0 means never.</source>
  <translation>達到此值時，須有專業技能理由。0表示不需要。</translation></message>
<message><source>Full</source><comment>damage bonus</comment>
  <translation>全額</translation></message>
<message><source>Full damage</source>
  <translation>完整傷害</translation></message>
<message><source>Full move</source>
  <translation>全力移動</translation></message>
<message><source>Full sheet</source>
  <translation>完整角色卡</translation></message>
<message><source>Fumble</source>
  <translation>大失敗</translation></message>
<message><source>Fumble and malfunction</source>
  <translation>大失敗且故障</translation></message>
<message><source>Fumble from</source>
  <translation>大失敗範圍（此數～100）</translation></message>
<message><source>Fumble in combat from</source>
  <translation>戰鬥中的大失敗範圍（此數～100）</translation></message>
<message><source>Gain between scenarios</source>
  <translation>幕間成長的成長量</translation></message>
<message><source>Gain for each skill studied</source>
  <translation>每項所學技能的增加量</translation></message>
<message><source>Gain from a critical</source>
  <translation>大成功的成長量</translation></message>
<message><source>Gain from a fumble</source>
  <translation>大失敗的成長量</translation></message>
<message><source>Gain from a special</source>
  <translation>特殊成功的成長量</translation></message>
<message><source>Gain from a success</source>
  <translation>成功的成長量</translation></message>
<message><source>Gain from a success at base value</source>
  <translation>初期值成功的成長量</translation></message>
<message><source>Gain in {skill}</source>
  <translation>{skill}的成長量</translation></message>
<message><source>Game clock</source>
  <translation>遊戲時鐘</translation></message>
<message><source>Game time</source>
  <translation>遊戲時間</translation></message>
<message><source>Garden</source><comment>lane</comment>
  <translation>花園</translation></message>
<message><source>Get up</source>
  <translation>起身</translation></message>
<message><source>Give a skill's name and its chance, as in Listen 50, not “{text}”.</source>
  <translation>請寫出技能名稱與成功率，例如「聆聽50」，不能是「{text}」。</translation></message>
<message><source>Give an ordinary reason at any value</source>
  <translation>任何數值都只需一般理由</translation></message>
<message><source>Give at least two things to choose from, as in choice[a,b].</source>
  <translation>請至少列出兩個選項，例如 choice[a,b]。</translation></message>
<message><source>Give the NPC a name.</source>
  <translation>請替NPC取個名字。</translation></message>
<message><source>Give the condition a name.</source>
  <translation>請輸入狀態名稱。</translation></message>
<message><source>Give the damage as dice or a number, such as 1D6.</source>
  <translation>請以骰子或數字輸入傷害，如 1D6。</translation></message>
<message><source>Give the field a heading.</source>
  <translation>請輸入欄位標題。</translation></message>
<message><source>Give the loss on a success and on a failure, as in 1/1D6.</source>
  <translation>請輸入成功與失敗時的減少值，如 1/1D6。</translation></message>
<message><source>Give the rewards</source>
  <translation>發放獎勵</translation></message>
<message><source>Give the skill a name.</source>
  <translation>請輸入技能名稱。</translation></message>
<message><source>Give the weapon a name.</source>
  <translation>請輸入武器名稱。</translation></message>
<message><source>Give {name} a price and a quantity first.</source>
  <translation>請先填寫{name}的價格與數量。</translation></message>
<message><source>Go on editing</source>
  <translation>繼續編輯</translation></message>
<message><source>Go on with the ending</source>
  <translation>繼續劇本結算</translation></message>
<message><source>Go past the limit</source>
  <translation>次數用完仍要重骰</translation></message>
<message><source>Go to a link, and roll it</source>
  <translation>跳到連結，並擲骰</translation></message>
<message><source>Go to the guide's next step</source>
  <translation>前往創角的下一步</translation></message>
<message><source>Go to the next control, or to the next pane</source>
  <translation>移到下一個控制項、下一個窗格</translation></message>
<message><source>Go to the next round now</source>
  <translation>直接進入下一回合</translation></message>
<message><source>Gr.</source><comment>skill points</comment>
  <translation>成長</translation></message>
<message><source>Green</source>
  <translation>綠色</translation></message>
<message><source>Grey</source>
  <translation>灰色</translation></message>
<message><source>Grid starts from the left</source>
  <translation>格線距左邊</translation></message>
<message><source>Grid starts from the top</source>
  <translation>格線距上邊</translation></message>
<message><source>Groups of settings</source>
  <translation>設定分類</translation></message>
<message><source>Grows</source>
  <translation>成長</translation></message>
<message><source>Grows on a roll over {value}</source>
  <translation>點數高於{value}即成長</translation></message>
<message><source>Growth</source>
  <translation>成長</translation></message>
<message><source>Growth</source><comment>skill points</comment>
  <translation>成長</translation></message>
<message><source>Growth and other points count towards no budget: {skills}.</source>
  <translation>「成長」與「其他」欄的數值不計入配點：{skills}。</translation></message>
<message><source>Growth between scenarios</source>
  <translation>幕間成長</translation></message>
<message><source>Growth is rolled</source>
  <translation>成長檢定的時機</translation></message>
<message><source>Growth marks</source>
  <translation>成長標記</translation></message>
<message><source>Growth roll</source>
  <translation>成長檢定</translation></message>
<message><source>Growth roll for a skill</source>
  <translation>技能成長檢定</translation></message>
<message><source>Growth roll: {skill}</source>
  <translation>成長檢定：{skill}</translation></message>
<message><source>Growth rolls</source>
  <translation>成長檢定</translation></message>
<message><source>Growth rolls between scenarios</source>
  <translation>幕間成長的檢定次數</translation></message>
<message><source>Guides</source>
  <translation>指南</translation></message>
<message><source>HP healed</source>
  <translation>回復的HP</translation></message>
<message><source>HP healed in a week of rest</source>
  <translation>休養一週回復的HP</translation></message>
<message><source>HP healed with a kit</source>
  <translation>使用急救箱回復的HP</translation></message>
<message><source>HP regained each round</source>
  <translation>每回合回復的HP</translation></message>
<message><source>Half</source><comment>damage bonus</comment>
  <translation>一半</translation></message>
<message><source>Half a damage bonus rounds up</source>
  <translation>傷害加值減半時無條件進位</translation></message>
<message><source>Half damage</source>
  <translation>傷害減半</translation></message>
<message><source>Halve a skill when no specialty fits</source>
  <translation>沒有對應專業時技能減半</translation></message>
<message><source>Hand in</source>
  <translation>交卡</translation></message>
<message><source>Hand in anyway…</source>
  <translation>仍要交卡…</translation></message>
<message><source>Hand to hand</source>
  <translation>近身戰鬥</translation></message>
<message><source>Handout</source><comment>note</comment>
  <translation>玩家資料</translation></message>
<message><source>Handout</source><comment>rules</comment>
  <translation>房規說明</translation></message>
<message><source>Handout for the players</source>
  <translation>給玩家的資料</translation></message>
<message><source>Handout shown: {title}</source>
  <translation>已展示：{title}</translation></message>
<message><source>Handout…</source><comment>rules</comment>
  <translation>房規說明…</translation></message>
<message><source>Has already acted in this round</source>
  <translation>這回合已經行動過</translation></message>
<message><source>Has already grown since the last scenario</source>
  <translation>上個劇本之後已進行過幕間成長</translation></message>
<message><source>Has growth marks, but is not in the cast.</source>
  <translation>有成長標記，但不在參加者之中。</translation></message>
<message><source>Has not finished a scenario yet</source>
  <translation>尚未通關任何劇本</translation></message>
<message><source>Head</source><comment>combat</comment>
  <translation>頭部</translation></message>
<message><source>Heading</source>
  <translation>標題</translation></message>
<message><source>Heal</source>
  <translation>回復</translation></message>
<message><source>Heal anyway</source>
  <translation>仍然回復</translation></message>
<message><source>Heal every wound of those who play and are alive, and refill their willpower and energy.</source>
  <translation>治好存活參加者的所有傷勢，並補滿意志和能量。</translation></message>
<message><source>Heal nothing</source>
  <translation>不回復</translation></message>
<message><source>Healing</source>
  <translation>回復</translation></message>
<message><source>Health</source>
  <translation>生命</translation></message>
<message><source>Held</source><comment>combat</comment>
  <translation>被壓制</translation></message>
<message><source>Held by</source>
  <translation>被誰擒抱</translation></message>
<message><source>Held by {name}</source>
  <translation>被{name}擒抱</translation></message>
<message><source>Hell</source><comment>lane</comment>
  <translation>地獄</translation></message>
<message><source>Help</source><comment>interference</comment>
  <translation>支援</translation></message>
<message><source>Help +{amount}</source>
  <translation>支援 +{amount}</translation></message>
<message><source>Helped by</source>
  <translation>接受支援</translation></message>
<message><source>Hidden from players</source>
  <translation>對玩家隱藏</translation></message>
<message><source>Hidden: {names}</source>
  <translation>已隱藏：{names}</translation></message>
<message><source>High school or younger</source>
  <translation>高中生（含）以下</translation></message>
<message><source>Highest attribute at creation</source>
  <translation>創角時的屬性上限</translation></message>
<message><source>Highest interest skill</source>
  <translation>興趣技能上限</translation></message>
<message><source>Highest skill at creation</source>
  <translation>創角時的技能上限</translation></message>
<message><source>Highest skill for a beginner</source>
  <translation>初心者的技能上限</translation></message>
<message><source>Highest skill rank at creation</source>
  <translation>創角時的技能等級上限</translation></message>
<message><source>Highest skill rank in play</source>
  <translation>遊戲中的技能等級上限</translation></message>
<message><source>Highest starting SAN, Idea, Luck and Know</source>
  <translation>初始SAN、靈感、幸運、知識的上限</translation></message>
<message><source>Highest {highest}, total {total}</source>
  <translation>最大 {highest}，合計 {total}</translation></message>
<message><source>Hindered by</source>
  <translation>受到妨礙</translation></message>
<message><source>Hindrance</source>
  <translation>妨礙</translation></message>
<message><source>Hindrance −{amount}</source>
  <translation>妨礙 −{amount}</translation></message>
<message><source>History</source><comment>of a character</comment>
  <translation>經歷</translation></message>
<message><source>Hit</source>
  <translation>命中</translation></message>
<message><source>Hit</source><comment>combat</comment>
  <translation>命中</translation></message>
<message><source>Hit points</source>
  <translation>生命值（HP）</translation></message>
<message><source>Hits of the burst</source>
  <translation>連射命中數</translation></message>
<message><source>Hold</source><comment>combat</comment>
  <translation>壓制</translation></message>
<message><source>Hold on</source>
  <translation>硬撐</translation></message>
<message><source>Holding on</source>
  <translation>硬撐中</translation></message>
<message><source>Holds</source>
  <translation>裝彈數</translation></message>
<message><source>Hours of relief from Psychoanalysis</source>
  <translation>精神分析解除的時數</translation></message>
<message><source>House &amp;rules</source>
  <translation>房規(&amp;R)</translation></message>
<message><source>House rules</source>
  <translation>房規</translation></message>
<message><source>House rules for {game}. Whatever is not listed here is played as in that game.</source>
  <translation>《{game}》的房規。沒有列出的部分都依照原版規則。</translation></message>
<message><source>House rules of {campaign}</source>
  <translation>{campaign}的房規</translation></message>
<message><source>House rules on top of {name}</source>
  <translation>以「{name}」為基礎的房規</translation></message>
<message><source>How a division in a command is rounded when it has no U, R or F after it.</source>
  <translation>指令中的除法未加 U、R、F 時，小數如何處理。</translation></message>
<message><source>How characteristics are got</source>
  <translation>能力值的決定方式</translation></message>
<message><source>How far one round moves the game clock.</source>
  <translation>每過一回合，遊戲時鐘前進多久。</translation></message>
<message><source>How long a success lifts indefinite insanity.</source>
  <translation>成功後長期發狂解除多久。</translation></message>
<message><source>How long one unit of temporary insanity lasts outside combat.</source>
  <translation>戰鬥之外，一單位短期發狂持續多久。</translation></message>
<message><source>How many</source>
  <translation>數量</translation></message>
<message><source>How many cells a diagonal counts as, for movement and for reach.</source>
  <translation>計算移動與射程時，斜向一格算幾格。</translation></message>
<message><source>How many times two rolled characteristics may change places. 99 means no limit.</source>
  <translation>兩項已擲出的能力值可以互換的次數。99表示不限。</translation></message>
<message><source>How many times wealth may be rolled again. 99 means no limit.</source>
  <translation>資產可以重骰的次數。99表示不限。</translation></message>
<message><source>How much more SAN can be lost before indefinite insanity strikes.</source>
  <translation>再減少多少SAN就會長期發狂。</translation></message>
<message><source>How skills were learnt</source>
  <translation>技能的習得理由</translation></message>
<message><source>Iai</source><comment>combat</comment>
  <translation>居合</translation></message>
<message><source>Iai needs a sheathed sword</source>
  <translation>居合必須先收刀</translation></message>
<message><source>Iai strikes first</source>
  <translation>居合先制攻擊</translation></message>
<message><source>Idea</source>
  <translation>靈感</translation></message>
<message><source>Idea roll from a loss of</source>
  <translation>單次減少幾點就要靈感檢定</translation></message>
<message><source>Idea {chance}</source>
  <translation>靈感 {chance}</translation></message>
<message><source>If it is later, conditions count down until then</source>
  <translation>若時間較晚，狀態也倒數至該時刻</translation></message>
<message><source>Impales</source>
  <translation>貫穿</translation></message>
<message><source>Impaling weapons</source>
  <translation>貫穿武器</translation></message>
<message><source>Import</source>
  <translation>匯入</translation></message>
<message><source>In a fight</source>
  <translation>戰鬥中</translation></message>
<message><source>In a grapple</source>
  <translation>擒抱中</translation></message>
<message><source>In a grapple, a head butt's chance is multiplied by</source>
  <translation>擒抱中頭槌成功率的倍數</translation></message>
<message><source>In action points (AP).</source>
  <translation>單位是行動點數（AP）。</translation></message>
<message><source>In brackets: what chance predicts.</source>
  <translation>括號內為期望值。</translation></message>
<message><source>In cells</source>
  <translation>依格數</translation></message>
<message><source>In cells of the map. An empty field follows the rules.</source>
  <translation>以地圖格數計算。留空則依規則。</translation></message>
<message><source>In combat</source>
  <translation>戰鬥中</translation></message>
<message><source>In its place</source>
  <translation>替代技能</translation></message>
<message><source>In metres</source>
  <translation>依公尺</translation></message>
<message><source>In metres, a gun reaches past its base range at a lower chance. In cells, it never does.</source>
  <translation>以公尺計算時，槍械能以較低成功率射到基本射程之外；以格計算時不能。</translation></message>
<message><source>In metres. Each base range past the first halves the chance.</source>
  <translation>以公尺計算時，每多一倍基本射程，成功率減半。</translation></message>
<message><source>In one round a fighter does one or the other, and may parry besides.</source>
  <translation>一回合內只能擇一，但仍然可以格擋。</translation></message>
<message><source>In the same cell no roll is needed.</source>
  <translation>在同一格就不必擲骰。</translation></message>
<message><source>In this campaign</source>
  <translation>本團</translation></message>
<message><source>In units. Each is one combat round, or the minutes below.</source>
  <translation>1單位是1個戰鬥回合，或下方設定的分鐘數。</translation></message>
<message><source>In {file}: {reason}</source>
  <translation>「{file}」有問題：{reason}</translation></message>
<message><source>Include what only the {referee} may see</source>
  <translation>包含只有{referee}能看的內容</translation></message>
<message><source>Indefinite</source><comment>insanity</comment>
  <translation>長期發狂</translation></message>
<message><source>Indefinite insanity</source>
  <translation>長期發狂</translation></message>
<message><source>Indefinite insanity from a loss of (%)</source>
  <translation>長期發狂的門檻（減少%）</translation></message>
<message><source>Indefinite insanity is lifted for {time}</source>
  <translation>長期發狂暫時解除{time}</translation></message>
<message><source>Infinite Horror, D10 pools</source>
  <translation>無限恐怖・D10骰池</translation></message>
<message><source>Information security</source>
  <translation>資安相關</translation></message>
<message><source>Init. {total}</source>
  <translation>先攻{total}</translation></message>
<message><source>Initiative bonus</source>
  <translation>先攻加值</translation></message>
<message><source>Initiative is rolled from the sheet. Add to it with a sign, as in .ri+2.</source>
  <translation>先攻是依角色卡擲出的。要加修正請帶正負號，例如 .ri+2。</translation></message>
<message><source>Injure</source>
  <translation>傷害</translation></message>
<message><source>Insane</source>
  <translation>發狂</translation></message>
<message><source>Insanity</source>
  <translation>發狂</translation></message>
<message><source>Insanity due</source>
  <translation>發狂待擲骰</translation></message>
<message><source>Installing and backups</source>
  <translation>安裝與備份</translation></message>
<message><source>Int.</source><comment>skill points</comment>
  <translation>興趣</translation></message>
<message><source>Interest</source><comment>skill points</comment>
  <translation>興趣</translation></message>
<message><source>Interest points</source>
  <translation>興趣點數</translation></message>
<message><source>Interest stops at {limit}</source>
  <translation>興趣上限 {limit}</translation></message>
<message><source>Interfere</source>
  <translation>干涉</translation></message>
<message><source>Interference and Psychology</source>
  <translation>干涉與心理學</translation></message>
<message><source>Interference divisor on a critical</source>
  <translation>干涉除數（大成功）</translation></message>
<message><source>Interference divisor on a special</source>
  <translation>干涉除數（特殊成功）</translation></message>
<message><source>Interference divisor on a success</source>
  <translation>干涉除數（成功）</translation></message>
<message><source>Interference is allowed</source>
  <translation>允許干涉</translation></message>
<message><source>Investigators</source>
  <translation>探索者</translation></message>
<message><source>Is an NPC</source>
  <translation>設為NPC</translation></message>
<message><source>Is broken</source>
  <translation>損壞</translation></message>
<message><source>Is dropped</source>
  <translation>掉落</translation></message>
<message><source>Is not a university student</source>
  <translation>職業不是大學生</translation></message>
<message><source>Is not marked as playing only at this table</source>
  <translation>未標記為僅用於本卓</translation></message>
<message><source>It also settles a tie that the attributes leave.</source>
  <translation>比較屬性後仍然相同時，也擲這顆骰。</translation></message>
<message><source>It applies to the one who holds and to the one who is held.</source>
  <translation>擒抱的一方和被擒抱的一方都適用。</translation></message>
<message><source>It applies where traits are in use.</source>
  <translation>採用角色特性規則時適用。</translation></message>
<message><source>It comes back when the next round begins.</source>
  <translation>下一回合開始時恢復。</translation></message>
<message><source>It comes off the chance after any doubling.</source>
  <translation>在成功率加倍之後扣除。</translation></message>
<message><source>It decides whether the year was a good one.</source>
  <translation>決定該年是否學有所成。</translation></message>
<message><source>It does nothing</source>
  <translation>沒有效果</translation></message>
<message><source>It does nothing for indefinite insanity.</source>
  <translation>對長期發狂無效。</translation></message>
<message><source>It holds against one attack.</source>
  <translation>只對一次攻擊有效。</translation></message>
<message><source>It holds for the character as first made.</source>
  <translation>只適用於剛建立的角色。</translation></message>
<message><source>It holds what only the {referee} may see.</source>
  <translation>檔案裡有只限{referee}看的內容。</translation></message>
<message><source>It is a folder.</source>
  <translation>這是資料夾。</translation></message>
<message><source>It is not {name}'s turn</source>
  <translation>還沒輪到{name}</translation></message>
<message><source>It is taken once the move action is gone.</source>
  <translation>移動動作用完後才會消耗。</translation></message>
<message><source>It raises Know and Own Language, and gives no new skill points.</source>
  <translation>知識與母語會提升，但不增加技能點數。</translation></message>
<message><source>It uses up the round, and is never lower than Dodge. Empty means no focused dodge.</source>
  <translation>會用掉整個回合，且不低於迴避。留空表示沒有集中迴避。</translation></message>
<message><source>It uses up the round.</source>
  <translation>這回合無法進行其他行動。</translation></message>
<message><source>It was not declared</source>
  <translation>沒有宣告過</translation></message>
<message><source>It works offline and sends nothing anywhere.</source>
  <translation>離線運作，不會傳送任何資料。</translation></message>
<message><source>Item</source>
  <translation>物品</translation></message>
<message><source>Its attack turns on {name}</source>
  <translation>攻擊轉向{name}</translation></message>
<message><source>Its name alone means the skill</source>
  <translation>只寫領域名稱即指該技能</translation></message>
<message><source>Its name is too long.</source>
  <translation>名稱太長。</translation></message>
<message><source>Jammed</source>
  <translation>卡彈</translation></message>
<message><source>Jams</source>
  <translation>會卡彈</translation></message>
<message><source>Join the parts of a pool with +, and put &gt;= before a DC.</source>
  <translation>骰池的每一項請用 + 相連，DC前要加上 &gt;=。</translation></message>
<message><source>KP</source>
  <translation>KP</translation></message>
<message><source>KP only</source>
  <translation>僅KP可見</translation></message>
<message><source>KP's guide</source>
  <translation>KP指南</translation></message>
<message><source>Keep</source><comment>two sheets</comment>
  <translation>保留</translation></message>
<message><source>Keep the film's plot and handouts here. A dice command in a note rolls with a click.</source>
  <translation>影片劇情和要給玩家看的資料都可以放在這裡。筆記裡的擲骰指令點一下就能擲。</translation></message>
<message><source>Keep your scenario and handouts here. A dice command in a note rolls with a click.</source>
  <translation>把劇本和玩家資料放在這裡。筆記中的擲骰指令點一下就能擲。</translation></message>
<message><source>Keys</source>
  <translation>快速鍵</translation></message>
<message><source>Kind</source>
  <translation>種類</translation></message>
<message><source>Kind of damage when none is given</source>
  <translation>未註明時的傷害類型</translation></message>
<message><source>Kind of hit</source>
  <translation>命中類型</translation></message>
<message><source>Kind of unarmed damage</source>
  <translation>空手的傷害類型</translation></message>
<message><source>Kit: better chance</source>
  <translation>急救箱：成功率</translation></message>
<message><source>Kit: better healing</source>
  <translation>急救箱：回復量</translation></message>
<message><source>Knock down</source>
  <translation>摔倒</translation></message>
<message><source>Knock-out</source>
  <translation>擊暈</translation></message>
<message><source>Knocked down</source>
  <translation>倒地</translation></message>
<message><source>Know</source>
  <translation>知識</translation></message>
<message><source>Knowledge</source><comment>skill category</comment>
  <translation>知識</translation></message>
<message><source>Labels</source>
  <translation>文字</translation></message>
<message><source>Language</source>
  <translation>語言</translation></message>
<message><source>Language points</source>
  <translation>語言點數</translation></message>
<message><source>Languages</source>
  <translation>語言</translation></message>
<message><source>Last time</source><comment>two sheets</comment>
  <translation>上次</translation></message>
<message><source>Leaning on the Mythos costs {amount} more</source>
  <translation>借助神話知識，多減少 {amount}</translation></message>
<message><source>Least DC of an opposed check</source>
  <translation>對抗的最低DC</translation></message>
<message><source>Leave it empty for no limit.</source>
  <translation>留空表示沒有上限。</translation></message>
<message><source>Leave it empty for none.</source>
  <translation>留空表示沒有。</translation></message>
<message><source>Leave out</source>
  <translation>不匯入</translation></message>
<message><source>Ledger</source>
  <translation>收支</translation></message>
<message><source>Left</source><comment>of a pool</comment>
  <translation>目前</translation></message>
<message><source>Leg</source><comment>combat</comment>
  <translation>腿部</translation></message>
<message><source>Length of temporary insanity</source>
  <translation>短期發狂時間</translation></message>
<message><source>Length of time</source>
  <translation>時間長度</translation></message>
<message><source>Let go</source>
  <translation>放手</translation></message>
<message><source>Let the app roll</source>
  <translation>交給程式擲</translation></message>
<message><source>Lethal</source>
  <translation>嚴重</translation></message>
<message><source>Level</source>
  <translation>等級</translation></message>
<message><source>Level</source><comment>printed sheet</comment>
  <translation>等級</translation></message>
<message><source>Life story</source>
  <translation>生平</translation></message>
<message><source>Light</source>
  <translation>淺色</translation></message>
<message><source>Limits on interest skills count</source>
  <translation>興趣技能的限制依據</translation></message>
<message><source>Line of five cells</source>
  <translation>五格直線</translation></message>
<message><source>Line {line} is not well-formed TOML: {text} ({reason})</source>
  <translation>第{line}行不符合TOML格式：{text}（{reason}）</translation></message>
<message><source>List of characters</source>
  <translation>角色清單</translation></message>
<message><source>Load it</source>
  <translation>載入</translation></message>
<message><source>Log</source>
  <translation>紀錄</translation></message>
<message><source>Log entries</source>
  <translation>紀錄筆數</translation></message>
<message><source>Long range</source>
  <translation>遠距離</translation></message>
<message><source>Look in:</source>
  <translation>位置：</translation></message>
<message><source>Losing this much at once risks temporary insanity, and brings on a relapse.</source>
  <translation>一次減少這麼多SAN就可能短期發狂，已解除的發狂也會復發。</translation></message>
<message><source>Loss to indefinite insanity</source>
  <translation>距長期發狂的減少值</translation></message>
<message><source>Losses now count from SAN {san}</source>
  <translation>從SAN {san}起重新累計</translation></message>
<message><source>Lost</source><comment>investigator</comment>
  <translation>撕卡</translation></message>
<message><source>Luck</source>
  <translation>幸運</translation></message>
<message><source>Luck</source><comment>of the dice</comment>
  <translation>手氣</translation></message>
<message><source>Luckier than usual</source>
  <translation>手氣很旺</translation></message>
<message><source>MP comes back in full. So does HP, unless you count the weeks of rest.</source>
  <translation>MP完全回復。未指定休養週數時，HP也完全回復。</translation></message>
<message><source>Made</source><comment>backup</comment>
  <translation>備份時間</translation></message>
<message><source>Made under other rules: {name}</source>
  <translation>這張卡是依其他規則建立的：{name}</translation></message>
<message><source>Magazine</source>
  <translation>彈匣</translation></message>
<message><source>Magic points</source>
  <translation>魔法值（MP）</translation></message>
<message><source>Make a character</source>
  <translation>建立角色</translation></message>
<message><source>Make a new one, or choose an NPC and save it as a template.</source>
  <translation>請新增一個，或選取NPC後存成範本。</translation></message>
<message><source>Make one here, or drop or paste one from another tool anywhere in this window.</source>
  <translation>可以在這裡新增，也可以把其他工具的角色卡拖進視窗或直接貼上。</translation></message>
<message><source>Make or import an investigator first.</source>
  <translation>請先建立或匯入探索者。</translation></message>
<message><source>Making a character</source>
  <translation>創角</translation></message>
<message><source>Making the PDF…</source>
  <translation>正在產生PDF…</translation></message>
<message><source>Malfunction</source>
  <translation>故障</translation></message>
<message><source>Malfunction from {number}</source>
  <translation>故障值 {number}</translation></message>
<message><source>Map</source>
  <translation>地圖</translation></message>
<message><source>Map settings</source>
  <translation>地圖設定</translation></message>
<message><source>Map {number}</source>
  <translation>地圖{number}</translation></message>
<message><source>Maps</source>
  <translation>地圖</translation></message>
<message><source>Maps of either kind can be added at any time.</source>
  <translation>兩種地圖都能隨時新增。</translation></message>
<message><source>Mark: {cause}</source>
  <translation>標記：{cause}</translation></message>
<message><source>Marks collect by themselves from: {results}. Click one to strike it.</source>
  <translation>{results}會自動獲得標記。點一下標記可劃掉一個。</translation></message>
<message><source>Marks that always grow</source>
  <translation>必定成長的標記</translation></message>
<message><source>Martial art</source>
  <translation>武藝</translation></message>
<message><source>Martial arts</source>
  <translation>武藝技能</translation></message>
<message><source>Martial arts can parry</source>
  <translation>武藝可以格擋</translation></message>
<message><source>Max. {gauge}</source>
  <translation>{gauge}上限</translation></message>
<message><source>Maximum</source>
  <translation>上限</translation></message>
<message><source>Maximum HP</source>
  <translation>HP上限</translation></message>
<message><source>Maximum MP</source>
  <translation>MP上限</translation></message>
<message><source>Maximum SAN</source>
  <translation>SAN上限</translation></message>
<message><source>Maximum SAN before Mythos</source>
  <translation>扣除神話技能前的SAN上限</translation></message>
<message><source>Maximum SAN is this less the Cthulhu Mythos skill.</source>
  <translation>SAN上限為此數減去克蘇魯神話技能。</translation></message>
<message><source>Maximum {what}</source>
  <translation>{what}上限</translation></message>
<message><source>Mean</source>
  <translation>期望值</translation></message>
<message><source>Meant when none is given</source>
  <translation>未寫領域時的預設</translation></message>
<message><source>Meets the rules</source>
  <translation>符合規則</translation></message>
<message><source>Melee</source>
  <translation>近戰</translation></message>
<message><source>Melee and treatment reach, in cells</source>
  <translation>近戰與治療可及的格數</translation></message>
<message><source>Mend these first, or talk them over with the {referee}.</source>
  <translation>請先修改以下項目，或跟{referee}討論。</translation></message>
<message><source>Mend these, or ask the {referee} to waive them.</source>
  <translation>請修改這些項目，或請{referee}特許。</translation></message>
<message><source>Mental</source><comment>attribute group</comment>
  <translation>心智</translation></message>
<message><source>Metres for a cell</source>
  <translation>每格公尺數</translation></message>
<message><source>Metres in one move</source>
  <translation>每次移動的公尺數</translation></message>
<message><source>Middle range (m)</source>
  <translation>中距離（公尺）</translation></message>
<message><source>Mine</source><comment>two sheets</comment>
  <translation>我的</translation></message>
<message><source>Minimum age</source>
  <translation>最低年齡</translation></message>
<message><source>Minimum damage</source>
  <translation>最小傷害</translation></message>
<message><source>Minutes in a unit</source>
  <translation>每單位的分鐘數</translation></message>
<message><source>Mishap</source>
  <translation>不利影響</translation></message>
<message><source>Miss</source>
  <translation>未命中</translation></message>
<message><source>Miss</source><comment>combat</comment>
  <translation>未命中</translation></message>
<message><source>Mix both kinds of points</source>
  <translation>職業點數與興趣點數混點</translation></message>
<message><source>Mixed points</source>
  <translation>不可混點</translation></message>
<message><source>Mod. ±0</source>
  <translation>修正 ±0</translation></message>
<message><source>Modifier</source><comment>combat</comment>
  <translation>修正</translation></message>
<message><source>Modifier for the next roll</source>
  <translation>下一次擲骰的修正</translation></message>
<message><source>Modifiers</source><comment>on a sheet</comment>
  <translation>加值</translation></message>
<message><source>Modifiers do not count toward it.</source>
  <translation>加值不算在內。</translation></message>
<message><source>Money</source>
  <translation>財產</translation></message>
<message><source>Month by month: {changes}</source>
  <translation>各月：{changes}</translation></message>
<message><source>Months of indefinite insanity</source>
  <translation>長期發狂的月數</translation></message>
<message><source>Months of treatment</source>
  <translation>長期發狂的治療</translation></message>
<message><source>Months of treatment: {count}</source>
  <translation>治療{count}個月</translation></message>
<message><source>More for this fight</source>
  <translation>更多戰鬥操作</translation></message>
<message><source>More may match. Type more of the word.</source>
  <translation>可能還有更多結果，請繼續輸入以縮小範圍。</translation></message>
<message><source>Most occupation skills</source>
  <translation>職業技能個數上限</translation></message>
<message><source>Most traits</source>
  <translation>角色特性的最多個數</translation></message>
<message><source>Mother tongue</source>
  <translation>母語</translation></message>
<message><source>Mother tongue only</source>
  <translation>僅限母語</translation></message>
<message><source>Mother tongue only, up to Intelligence</source>
  <translation>智力在此值以下時僅限母語</translation></message>
<message><source>Move</source><comment>combat</comment>
  <translation>移動</translation></message>
<message><source>Move</source><comment>in a fight</comment>
  <translation>移動</translation></message>
<message><source>Move</source><comment>stat block</comment>
  <translation>移動</translation></message>
<message><source>Move action</source>
  <translation>移動動作</translation></message>
<message><source>Move actions in a round</source>
  <translation>每回合的移動動作數</translation></message>
<message><source>Move down</source>
  <translation>下移</translation></message>
<message><source>Move on</source>
  <translation>推進</translation></message>
<message><source>Move the clock on</source>
  <translation>推進時間</translation></message>
<message><source>Move the clock on…</source>
  <translation>推進時間…</translation></message>
<message><source>Move the token, or use a tool on a cell; Shift drags</source>
  <translation>移動棋子，或在格子上使用工具；按住 Shift 拖曳</translation></message>
<message><source>Move to the archive</source>
  <translation>移至封存區</translation></message>
<message><source>Move to the bin</source>
  <translation>移至垃圾桶</translation></message>
<message><source>Move up</source>
  <translation>上移</translation></message>
<message><source>Move {distance}</source>
  <translation>移動{distance}</translation></message>
<message><source>Moved on the map: {names}</source>
  <translation>在地圖上移動：{names}</translation></message>
<message><source>Multiplier</source>
  <translation>倍率</translation></message>
<message><source>Multipliers merge before anything is added: ×2 and ×4 make ×5, but ×8 on a price or a range.</source>
  <translation>先合併乘數，再算加數：×2與×4合為×5，作用於價格或射程時則是×8。</translation></message>
<message><source>My characters</source>
  <translation>我的角色卡</translation></message>
<message><source>Mythos</source>
  <translation>克蘇魯神話</translation></message>
<message><source>Mythos +{amount}</source>
  <translation>克蘇魯神話 +{amount}</translation></message>
<message><source>Mythos adds to the chance</source>
  <translation>神話帶來的成功率加值</translation></message>
<message><source>Mythos adds to the loss on a failure</source>
  <translation>失敗時因神話追加的減少值</translation></message>
<message><source>Mythos adds to the loss on a success</source>
  <translation>成功時因神話追加的減少值</translation></message>
<message><source>Mythos and rewards</source>
  <translation>神話技能與獎勵</translation></message>
<message><source>Mythos for a first scenario</source>
  <translation>初次參戰獲得的神話技能</translation></message>
<message><source>Mythos for a first scenario, if driven insane</source>
  <translation>初次參戰且發狂時的神話技能</translation></message>
<message><source>Mythos for a later scenario</source>
  <translation>繼續PC通關獲得的神話技能</translation></message>
<message><source>Mythos for a later scenario, if driven insane</source>
  <translation>繼續PC通關且發狂時的神話技能</translation></message>
<message><source>Mythos for each later insanity</source>
  <translation>之後每次發狂獲得的神話技能</translation></message>
<message><source>Mythos for the first insanity</source>
  <translation>初次發狂獲得的神話技能</translation></message>
<message><source>Mythos may be added to a SAN check</source>
  <translation>SANC可加上克蘇魯神話</translation></message>
<message><source>NPC templates</source>
  <translation>NPC範本</translation></message>
<message><source>NPC templates added: {added}. Updated: {updated}.</source>
  <translation>已新增{added}個NPC範本，更新{updated}個。</translation></message>
<message><source>NPC templates belong in a campaign, not in a player's library. Open a campaign first.</source>
  <translation>NPC範本只能放進團裡，不能放進「我的角色卡」。請先開啟一個團。</translation></message>
<message><source>NPCs</source>
  <translation>NPC</translation></message>
<message><source>NPCs already made from it do not change.</source>
  <translation>已產生的NPC不會跟著改變。</translation></message>
<message><source>Name</source>
  <translation>名稱</translation></message>
<message><source>Name</source><comment>of a character</comment>
  <translation>姓名</translation></message>
<message><source>Name of a new row</source>
  <translation>新項目的名稱</translation></message>
<message><source>Name the skill</source>
  <translation>設定技能名稱</translation></message>
<message><source>Names of the whole skill</source>
  <translation>整個技能的別名</translation></message>
<message><source>Needs a professional reason</source>
  <translation>需有專業理由</translation></message>
<message><source>Needs a reason</source>
  <translation>請填寫習得理由</translation></message>
<message><source>Needs consent</source>
  <translation>需KP同意</translation></message>
<message><source>Needs {condition}</source>
  <translation>目標 {condition}</translation></message>
<message><source>Negotiate</source>
  <translation>交涉</translation></message>
<message><source>Neither occupation nor interest points may go on these.</source>
  <translation>這些技能不能分配職業點數或興趣點數。</translation></message>
<message><source>Never</source>
  <translation>不適用</translation></message>
<message><source>New</source><comment>a row</comment>
  <translation>新增</translation></message>
<message><source>New</source><comment>character</comment>
  <translation>新角色</translation></message>
<message><source>New NPC</source>
  <translation>新增NPC</translation></message>
<message><source>New campaign</source>
  <translation>開新團</translation></message>
<message><source>New campaign…</source>
  <translation>開新團…</translation></message>
<message><source>New character</source>
  <translation>新增角色</translation></message>
<message><source>New film</source>
  <translation>新影片</translation></message>
<message><source>New magazine: {paid} of {cost} AP</source>
  <translation>更換彈匣：{paid}/{cost} AP</translation></message>
<message><source>New map: {kind}</source>
  <translation>新增地圖：{kind}</translation></message>
<message><source>New scene</source>
  <translation>新場景</translation></message>
<message><source>New template</source>
  <translation>新增範本</translation></message>
<message><source>New zone</source>
  <translation>新增區域</translation></message>
<message><source>Newer built-in rules…</source>
  <translation>內建規則有更新…</translation></message>
<message><source>Next</source>
  <translation>下一步</translation></message>
<message><source>Next character</source>
  <translation>下一個角色</translation></message>
<message><source>Next film: give it a title and tick who plays</source>
  <translation>下一部影片：輸入片名並勾選參加者</translation></message>
<message><source>Next page</source>
  <translation>下一頁</translation></message>
<message><source>Next pane</source>
  <translation>下一個窗格</translation></message>
<message><source>Next round</source>
  <translation>下一回合</translation></message>
<message><source>Next scenario: give it a title and tick who plays</source>
  <translation>下一個劇本：輸入標題並勾選參加者</translation></message>
<message><source>Next step</source>
  <translation>下一步</translation></message>
<message><source>No</source>
  <translation>否</translation></message>
<message><source>No action twice in a round</source>
  <translation>同一種行動每回合只能一次</translation></message>
<message><source>No backup could be made. {reason}</source>
  <translation>無法備份。{reason}</translation></message>
<message><source>No called shot</source>
  <translation>不瞄準部位</translation></message>
<message><source>No cap on the focused dodge</source>
  <translation>集中迴避不設上限</translation></message>
<message><source>No cell is within the move</source>
  <translation>沒有能移動到的格子</translation></message>
<message><source>No character was found in this. Takuban reads its own files, いあきゃら, キャラクター保管所, CCFOLIA, Udonarium, HKTRPG, chat palettes and .st strings.</source>
  <translation>裡面找不到角色卡。卓番能讀取自己的檔案，以及いあきゃら、キャラクター保管所、CCFOLIA、Udonarium、HKTRPG、常用對話表與 .st 指令。</translation></message>
<message><source>No characters yet</source>
  <translation>還沒有角色</translation></message>
<message><source>No criticals or fumbles</source>
  <translation>沒有大成功與大失敗</translation></message>
<message><source>No damage</source><comment>creature</comment>
  <translation>傷害無效</translation></message>
<message><source>No dice are rolled.</source>
  <translation>不需擲骰。</translation></message>
<message><source>No dodge or parry</source>
  <translation>不迴避也不格擋</translation></message>
<message><source>No dodging and attacking in one round</source>
  <translation>同一回合不能既迴避又攻擊</translation></message>
<message><source>No effect</source>
  <translation>無效果</translation></message>
<message><source>No effect: it declared no attack</source>
  <translation>無效：對方沒有宣告攻擊</translation></message>
<message><source>No effect: someone else is within its reach</source>
  <translation>無效：範圍內有其他目標</translation></message>
<message><source>No fight is going on.</source>
  <translation>目前沒有進行中的戰鬥。</translation></message>
<message><source>No film has ended yet</source>
  <translation>還沒有結束的影片</translation></message>
<message><source>No foe is left standing</source>
  <translation>已經沒有能行動的敵人</translation></message>
<message><source>No font on this computer has “{text}”. Install one, such as Noto Sans CJK.</source>
  <translation>這台電腦沒有能顯示「{text}」的字型，請安裝 Noto Sans CJK 等字型。</translation></message>
<message><source>No full move in two rounds running</source>
  <translation>不能連續兩回合全力移動</translation></message>
<message><source>No growth</source>
  <translation>未成長</translation></message>
<message><source>No interest points</source>
  <translation>不可用興趣點數</translation></message>
<message><source>No kit</source><comment>combat</comment>
  <translation>不用急救箱</translation></message>
<message><source>No limit</source>
  <translation>不限</translation></message>
<message><source>No limit</source><comment>of time</comment>
  <translation>不限時</translation></message>
<message><source>No longer hidden: {names}</source>
  <translation>不再隱藏：{names}</translation></message>
<message><source>No longer: {finding}</source>
  <translation>不再違規：{finding}</translation></message>
<message><source>No loss is rolled after a critical SAN check.</source>
  <translation>SANC大成功時不擲減少值。</translation></message>
<message><source>No marks</source>
  <translation>沒有標記</translation></message>
<message><source>No martial art</source>
  <translation>不用武藝</translation></message>
<message><source>No notes yet</source>
  <translation>還沒有筆記</translation></message>
<message><source>No order of shares fits</source>
  <translation>任何分配順序都不符</translation></message>
<message><source>No parry stops a bullet.</source>
  <translation>子彈無法格擋。</translation></message>
<message><source>No problems found</source>
  <translation>未發現問題</translation></message>
<message><source>No problems so far</source>
  <translation>目前沒有問題</translation></message>
<message><source>No program on this computer opens a PDF. Save it, and print it elsewhere.</source>
  <translation>這台電腦沒有能開啟PDF的程式。請先存檔，再拿到別處列印。</translation></message>
<message><source>No roll</source>
  <translation>不擲骰</translation></message>
<message><source>No rows yet</source>
  <translation>還沒有項目</translation></message>
<message><source>No scenario has ended yet</source>
  <translation>還沒有已結束的劇本</translation></message>
<message><source>No scenario is being played. Begin one from the Scenario menu.</source>
  <translation>目前沒有進行中的劇本。請從「劇本」選單開始。</translation></message>
<message><source>No setting gets a new value.</source>
  <translation>沒有任何設定的值會改變。</translation></message>
<message><source>No setting matches</source>
  <translation>沒有符合的設定</translation></message>
<message><source>No sheet changes, and none breaks a new rule.</source>
  <translation>沒有角色卡的數值會改變，也沒有新的違規。</translation></message>
<message><source>No sheet may raise these, and occupations offer the other skill in their place.</source>
  <translation>這些技能不可配點，職業改為提供替代技能。</translation></message>
<message><source>No skill to show. Change the search or the filter, or add a skill with +.</source>
  <translation>沒有符合的技能。請變更搜尋或篩選，或按 + 新增技能。</translation></message>
<message><source>No spell is on the sheet</source>
  <translation>角色卡上沒有咒文</translation></message>
<message><source>No spells or tomes yet. Give each its MP and SAN costs, and one click pays them.</source>
  <translation>還沒有咒文或典籍。填好MP與SAN消耗後，點一下即可扣除。</translation></message>
<message><source>No such dice have been rolled yet</source>
  <translation>還沒有擲過這類骰子</translation></message>
<message><source>No sword is drawn</source>
  <translation>沒有拔刀</translation></message>
<message><source>No templates yet</source>
  <translation>還沒有範本</translation></message>
<message><source>No untreated wound</source>
  <translation>沒有未處理的傷口</translation></message>
<message><source>No value changes.</source>
  <translation>沒有數值需要變更。</translation></message>
<message><source>No way leads there</source>
  <translation>沒有路可以到那裡</translation></message>
<message><source>No way through</source>
  <translation>無路可走</translation></message>
<message><source>No weapon fits</source>
  <translation>沒有合適的武器</translation></message>
<message><source>No weapons yet. Add one from the rules' table, or one of your own.</source>
  <translation>還沒有武器。可從規則的武器表新增，也可以自訂。</translation></message>
<message><source>Nobody</source><comment>combat</comment>
  <translation>無人</translation></message>
<message><source>Nobody holds them</source>
  <translation>沒有被人擒抱</translation></message>
<message><source>Nobody in the team has anything to restore.</source>
  <translation>隊上沒有人需要修復。</translation></message>
<message><source>Nobody is able to</source>
  <translation>沒有人能執行</translation></message>
<message><source>Nobody is here.</source>
  <translation>這裡沒有角色。</translation></message>
<message><source>Nobody is playing</source>
  <translation>沒有參加者</translation></message>
<message><source>Nobody is there to fight</source>
  <translation>沒有人參戰</translation></message>
<message><source>Nobody is there to see it. Tick them on the Party tab.</source>
  <translation>沒有人目擊。請到隊伍分頁勾選。</translation></message>
<message><source>Nobody is ticked. Tick those whom this is for.</source>
  <translation>尚未勾選任何人，請先勾選對象。</translation></message>
<message><source>Nobody makes one in two rounds running.</source>
  <translation>不能連續兩回合進行。</translation></message>
<message><source>None</source><comment>an empty setting</comment>
  <translation>無</translation></message>
<message><source>None</source><comment>combat</comment>
  <translation>無</translation></message>
<message><source>None</source><comment>damage bonus</comment>
  <translation>無</translation></message>
<message><source>None</source><comment>magazine</comment>
  <translation>無</translation></message>
<message><source>None is recorded: the characteristics were typed in, bought or imported.</source>
  <translation>沒有紀錄：能力值是手動輸入、配點或匯入的。</translation></message>
<message><source>Normal</source><comment>phase</comment>
  <translation>一般階段</translation></message>
<message><source>Not an occupation skill</source>
  <translation>非職業技能</translation></message>
<message><source>Not done: {steps}</source>
  <translation>尚未結算：{steps}</translation></message>
<message><source>Not filled in yet: {fields}.</source>
  <translation>還沒填寫：{fields}。</translation></message>
<message><source>Not human</source>
  <translation>非人類</translation></message>
<message><source>Not read</source>
  <translation>無法讀取的內容</translation></message>
<message><source>Not used here</source>
  <translation>本卓不採用</translation></message>
<message><source>Not within {lowest} to {highest}</source>
  <translation>不在{lowest}至{highest}之間</translation></message>
<message><source>Note</source><comment>tab</comment>
  <translation>筆記</translation></message>
<message><source>Notes</source>
  <translation>備註</translation></message>
<message><source>Notes</source><comment>tab</comment>
  <translation>筆記</translation></message>
<message><source>Notes: looks, habits, tactics, spells</source>
  <translation>備註：外觀、習性、戰術、咒文</translation></message>
<message><source>Nothing differs</source>
  <translation>沒有任何修改</translation></message>
<message><source>Nothing differs.</source>
  <translation>沒有差異。</translation></message>
<message><source>Nothing is declared in this kind of fight.</source>
  <translation>這種戰鬥不需要宣告行動。</translation></message>
<message><source>Nothing matches.</source>
  <translation>沒有符合的內容。</translation></message>
<message><source>Nothing on this sheet is found to break the rules.</source>
  <translation>這張角色卡沒有發現違規的地方。</translation></message>
<message><source>Nothing to parry with</source>
  <translation>沒有能用來格擋的武器</translation></message>
<message><source>Nothing to treat</source>
  <translation>不需治療</translation></message>
<message><source>Nothing unusual: fair dice fall like this.</source>
  <translation>沒有異常，公正的骰子本來就會擲出這種分布。</translation></message>
<message><source>Nothing yet. Each scenario that ends is written here.</source>
  <translation>還沒有紀錄。每個劇本結束後都會記在這裡。</translation></message>
<message><source>Now</source><comment>two sheets</comment>
  <translation>這次</translation></message>
<message><source>Now starting from {name}.</source>
  <translation>現在以「{name}」為基礎。</translation></message>
<message><source>OK</source>
  <translation>確定</translation></message>
<message><source>Occ.</source><comment>skill points</comment>
  <translation>職業</translation></message>
<message><source>Occupation</source>
  <translation>職業</translation></message>
<message><source>Occupation</source><comment>skill points</comment>
  <translation>職業</translation></message>
<message><source>Occupation and interest points may mix</source>
  <translation>職業點數與興趣點數可以混點</translation></message>
<message><source>Occupation points</source>
  <translation>職業點數</translation></message>
<message><source>Occupation skill</source>
  <translation>職業技能</translation></message>
<message><source>Occupation skills</source>
  <translation>職業技能</translation></message>
<message><source>Occupation skills: {count}</source>
  <translation>職業技能：{count}個</translation></message>
<message><source>Occupations</source>
  <translation>職業</translation></message>
<message><source>Occupations off the list are allowed</source>
  <translation>允許職業表外的職業</translation></message>
<message><source>Occupations that may always mix</source>
  <translation>一律可以混點的職業</translation></message>
<message><source>Occupations that need the KP's consent</source>
  <translation>需取得KP同意的職業</translation></message>
<message><source>Odds</source>
  <translation>機率</translation></message>
<message><source>Odds of the typed roll…</source>
  <translation>目前指令的機率…</translation></message>
<message><source>Odds of {command}</source>
  <translation>{command} 的機率</translation></message>
<message><source>Of an insanity that is lifted, or that stayed as an after-effect.</source>
  <translation>適用於暫時解除或成為後遺症的發狂。</translation></message>
<message><source>Of the SAN held at the start of the scenario, or at the KP's last reset.</source>
  <translation>以劇本開場時或KP上次重置時的SAN為準。</translation></message>
<message><source>Of the skills</source>
  <translation>所屬技能</translation></message>
<message><source>Off</source><comment>switch</comment>
  <translation>關</translation></message>
<message><source>Offered at the end of a scenario, where the KP can change it for each investigator.</source>
  <translation>劇本結束時的預設值，KP可為每位探索者個別調整。</translation></message>
<message><source>On</source><comment>switch</comment>
  <translation>開</translation></message>
<message><source>On a D100. A failed month leaves the illness as an after-effect.</source>
  <translation>擲D100。任一個月失敗即留下後遺症。</translation></message>
<message><source>Once for each wound.</source>
  <translation>每處傷口一次。</translation></message>
<message><source>Once in each film.</source>
  <translation>每部影片一次。</translation></message>
<message><source>Once in each scene.</source>
  <translation>每個場景一次。</translation></message>
<message><source>One SAN check takes less than</source>
  <translation>單次SANC的減少值小於</translation></message>
<message><source>One character can have {limit:,} values at most.</source>
  <translation>一張角色卡最多只能有{limit:,}項數值。</translation></message>
<message><source>One command can roll {limit:,} dice at most.</source>
  <translation>一個指令最多擲{limit:,}顆骰子。</translation></message>
<message><source>One fewer</source>
  <translation>少一個</translation></message>
<message><source>One fight holds up to {limit}, not {count}.</source>
  <translation>一場戰鬥最多容納{limit}名角色，加入後會有{count}名。</translation></message>
<message><source>One fight holds up to {limit}, not {count}. On the map, select the tokens that fight.</source>
  <translation>一場戰鬥最多容納{limit}名角色，現在有{count}名。請在地圖上選取要參戰的棋子。</translation></message>
<message><source>One file can hold {limit} characters at most.</source>
  <translation>一個檔案最多只能有{limit}名角色。</translation></message>
<message><source>One mark a skill in a scenario</source>
  <translation>每個劇本中每項技能限一個標記</translation></message>
<message><source>One more</source>
  <translation>多一個</translation></message>
<message><source>One move covers {distance}</source>
  <translation>一次可移動{distance}</translation></message>
<message><source>One of them is rolled if the KP asks.</source>
  <translation>KP要求時檢定其中一項。</translation></message>
<message><source>One of these gains too, besides the skills of the field.</source>
  <translation>除了領域技能，其中一項也會提升。</translation></message>
<message><source>One roll earns one mark at most. With none chosen, only the KP gives marks.</source>
  <translation>一次擲骰最多獲得一個標記。全部不選時，只由KP給予標記。</translation></message>
<message><source>One roll for each month of an indefinite insanity. A failed month leaves an after-effect.</source>
  <translation>長期發狂每個月檢定一次。只要有一個月失敗，就會留下後遺症。</translation></message>
<message><source>One side has nobody left standing. Ctrl+B ends the fight.</source>
  <translation>有一方已經沒有人能行動。按 Ctrl+B 可結束戰鬥。</translation></message>
<message><source>One wound of this share of current HP calls for a shock roll. 0 means never.</source>
  <translation>單次傷害達目前HP的此比例時進行休克檢定。0表示不進行。</translation></message>
<message><source>Only a sword attacks and parries in one round</source>
  <translation>只有刀劍能在同一回合攻擊又格擋</translation></message>
<message><source>Only an unconscious character can hold on.</source>
  <translation>只有昏迷的角色才能硬撐。</translation></message>
<message><source>Only as the sword is drawn. It allows no dodge, parry or cover.</source>
  <translation>只限拔刀時，無法迴避、格擋或掩護。</translation></message>
<message><source>Only humans can be knocked out</source>
  <translation>擊暈對人外無效</translation></message>
<message><source>Only occupation points may go on these.</source>
  <translation>這些技能只能使用職業點數。</translation></message>
<message><source>Only readied firearms act now. Skip to act by DEX</source>
  <translation>現在只有已備妥的槍械能射擊。按「略過」就會依DEX順序行動</translation></message>
<message><source>Only roll it</source>
  <translation>只擲骰</translation></message>
<message><source>Only the total is known. Points not accounted for: {count}</source>
  <translation>只知道合計值，有{count}點不確定是怎麼配的</translation></message>
<message><source>Only with points</source>
  <translation>僅顯示已配點</translation></message>
<message><source>Only {limit} to choose</source>
  <translation>只能選{limit}個</translation></message>
<message><source>Open a ruleset file…</source>
  <translation>開啟規則檔…</translation></message>
<message><source>Open or drop a file</source>
  <translation>開啟或拖入檔案</translation></message>
<message><source>Open or import</source>
  <translation>開啟或匯入</translation></message>
<message><source>Open or import…</source>
  <translation>開啟或匯入…</translation></message>
<message><source>Open recent</source>
  <translation>最近開啟</translation></message>
<message><source>Open the menu that a right click would</source>
  <translation>開啟右鍵選單</translation></message>
<message><source>Open the sheet</source>
  <translation>開啟角色卡</translation></message>
<message><source>Open the window. Without one: {commands}, each with its own --help.</source>
  <translation>開啟視窗。不開視窗的子指令：{commands}，各有 --help。</translation></message>
<message><source>Opened in your PDF viewer. Print it from there.</source>
  <translation>已用PDF閱讀器開啟，請在那裡列印。</translation></message>
<message><source>Opponent</source>
  <translation>對手</translation></message>
<message><source>Opposed by {name}</source>
  <translation>與{name}對抗</translation></message>
<message><source>Options</source>
  <translation>選項</translation></message>
<message><source>Or share the total among the eight.</source>
  <translation>或者將總點數分配給八項能力值。</translation></message>
<message><source>Ordinary hit</source>
  <translation>一般命中</translation></message>
<message><source>Other</source><comment>skill points</comment>
  <translation>其他</translation></message>
<message><source>Other action</source>
  <translation>其他行動</translation></message>
<message><source>Other details</source>
  <translation>其他細節</translation></message>
<message><source>Other multipliers</source>
  <translation>其他倍率</translation></message>
<message><source>Other names</source>
  <translation>別名</translation></message>
<message><source>Other rules</source>
  <translation>規則不同</translation></message>
<message><source>Other skills</source>
  <translation>其他可用技能</translation></message>
<message><source>Other skills</source><comment>printed sheet</comment>
  <translation>其他技能</translation></message>
<message><source>Others take ordinary damage.</source>
  <translation>人外承受一般傷害。</translation></message>
<message><source>Out of reach</source>
  <translation>範圍外</translation></message>
<message><source>Outside combat</source>
  <translation>戰鬥以外</translation></message>
<message><source>Outside {low}–{high}</source>
  <translation>超出{low}～{high}</translation></message>
<message><source>Over the cap of {cap}</source>
  <translation>超過上限 {cap}</translation></message>
<message><source>Over the limit of {limit}</source>
  <translation>超過上限 {limit}</translation></message>
<message><source>Overdrawn</source>
  <translation>已透支</translation></message>
<message><source>Override derived values</source>
  <translation>手動設定衍生數值</translation></message>
<message><source>Own points formula</source>
  <translation>專用點數公式</translation></message>
<message><source>Own skills</source>
  <translation>自訂技能</translation></message>
<message><source>Paid from</source>
  <translation>能量池</translation></message>
<message><source>Paradise</source><comment>lane</comment>
  <translation>樂園</translation></message>
<message><source>Parried</source>
  <translation>被格擋</translation></message>
<message><source>Parries in a round</source>
  <translation>每回合格擋次數</translation></message>
<message><source>Parry</source>
  <translation>格擋</translation></message>
<message><source>Parry too</source>
  <translation>同時格擋</translation></message>
<message><source>Partial success</source>
  <translation>部分成功</translation></message>
<message><source>Party</source>
  <translation>隊伍</translation></message>
<message><source>Pass the year</source>
  <translation>度過這一年</translation></message>
<message><source>Passed by</source>
  <translation>不參與結算</translation></message>
<message><source>Past films</source>
  <translation>已結束的影片</translation></message>
<message><source>Past scenarios</source>
  <translation>過去的劇本</translation></message>
<message><source>Past the end of the damage bonus table, each step of this size adds one D6.</source>
  <translation>超出傷害加值表後，每多這麼多就加1D6。</translation></message>
<message><source>Paste a character</source>
  <translation>貼上角色卡</translation></message>
<message><source>Paste a picture</source>
  <translation>貼上圖片</translation></message>
<message><source>Pay</source>
  <translation>兌換</translation></message>
<message><source>Penalties come off afterwards.</source>
  <translation>減值在這之後才扣除。</translation></message>
<message><source>Penalty for a leg</source>
  <translation>瞄準腿部的減值</translation></message>
<message><source>Penalty for an arm</source>
  <translation>瞄準手臂的減值</translation></message>
<message><source>Penalty for the head</source>
  <translation>瞄準頭部的減值</translation></message>
<message><source>Permanent insanity</source>
  <translation>永久發狂</translation></message>
<message><source>Personality</source>
  <translation>個性</translation></message>
<message><source>Physical</source><comment>attribute group</comment>
  <translation>生理</translation></message>
<message><source>Pick a group on the left, or search for the rule to change.</source>
  <translation>請從左側選擇分類，或搜尋想修改的規則。</translation></message>
<message><source>Pick an action, and take the next step</source>
  <translation>選擇行動，並進行下一步</translation></message>
<message><source>Pick on the sheet, and roll the pool</source>
  <translation>在角色卡上選屬性與技能，再擲骰</translation></message>
<message><source>Pick one: choice[a,b,c]</source>
  <translation>隨機抽選：choice[a,b,c]</translation></message>
<message><source>Pick or type one</source>
  <translation>選擇或輸入</translation></message>
<message><source>Pick {count} different skills. Each gets one growth roll.</source>
  <translation>挑選{count}個不同的技能，各進行一次成長檢定。</translation></message>
<message><source>Pick {count} skills of the field. Each gains {bonus}.</source>
  <translation>依領域挑選{count}個技能，各+{bonus}。</translation></message>
<message><source>Picture {number}</source>
  <translation>圖片{number}</translation></message>
<message><source>Pictures</source>
  <translation>圖片</translation></message>
<message><source>Pin</source>
  <translation>釘選</translation></message>
<message><source>Pin skills</source>
  <translation>釘選技能</translation></message>
<message><source>Pin this roll</source>
  <translation>釘選這個指令</translation></message>
<message><source>Pinned rolls</source>
  <translation>釘選的指令</translation></message>
<message><source>Pixels for a cell</source>
  <translation>每格像素</translation></message>
<message><source>Place on the map</source>
  <translation>放到地圖上</translation></message>
<message><source>Plain text</source>
  <translation>純文字</translation></message>
<message><source>Play goes on in {name}.</source>
  <translation>之後的內容會儲存到「{name}」。</translation></message>
<message><source>Play this campaign by {name}?</source>
  <translation>要讓本團改用「{name}」嗎？</translation></message>
<message><source>Player characters</source>
  <translation>玩家角色</translation></message>
<message><source>Player screen</source>
  <translation>玩家畫面</translation></message>
<message><source>Player's guide</source>
  <translation>玩家指南</translation></message>
<message><source>Players see the question and the KP's answer, never the die.</source>
  <translation>玩家只看得到問題與KP的回答，看不到點數。</translation></message>
<message><source>Players see the question and your answer, never the die.</source>
  <translation>玩家只看得到問題與你的回答，看不到點數。</translation></message>
<message><source>Players' version</source>
  <translation>玩家版</translation></message>
<message><source>Plays only at this table</source>
  <translation>僅用於本卓</translation></message>
<message><source>Point at a bar, or press ← and →, to read it.</source>
  <translation>指向長條或按 ← → 鍵查看數值。</translation></message>
<message><source>Point-blank</source>
  <translation>零距離</translation></message>
<message><source>Point-blank multiplies the chance by</source>
  <translation>零距離成功率的倍數</translation></message>
<message><source>Point-blank multiplies the penalty by</source>
  <translation>零距離時減值的倍數</translation></message>
<message><source>Point-blank, in feet</source>
  <translation>零距離的範圍（英尺）</translation></message>
<message><source>Points</source><comment>creation step</comment>
  <translation>配點</translation></message>
<message><source>Points free: {free} of {total}</source>
  <translation>剩餘點數{free}／{total}</translation></message>
<message><source>Points left</source>
  <translation>剩餘點數</translation></message>
<message><source>Points left: {count}</source>
  <translation>剩餘點數：{count}</translation></message>
<message><source>Points may not raise a skill above this. A higher base value, and later growth, are legal.</source>
  <translation>配點不能讓技能超過此值。初期值較高或日後成長超過則不受限。</translation></message>
<message><source>Pool: {working} = {total}</source>
  <translation>DP：{working} = {total}</translation></message>
<message><source>Pools of D10s</source>
  <translation>D10骰池</translation></message>
<message><source>Portrait</source>
  <translation>頭像</translation></message>
<message><source>Powers</source>
  <translation>能力</translation></message>
<message><source>Pre-emptive</source>
  <translation>先制階段</translation></message>
<message><source>Preparing the picture…</source>
  <translation>正在處理圖片…</translation></message>
<message><source>Press F1 for the guides, or type only a dot to see the bots' commands.</source>
  <translation>按F1可開啟指南；只打一個「.」，會列出可用的骰子機器人指令。</translation></message>
<message><source>Previous character</source>
  <translation>上一個角色</translation></message>
<message><source>Previous page</source>
  <translation>上一頁</translation></message>
<message><source>Previous pane</source>
  <translation>上一個窗格</translation></message>
<message><source>Price</source>
  <translation>價格</translation></message>
<message><source>Print as PDF…</source>
  <translation>列印成PDF…</translation></message>
<message><source>Print…</source>
  <translation>列印…</translation></message>
<message><source>Professional</source>
  <translation>專業</translation></message>
<message><source>Profile</source>
  <translation>基本資料</translation></message>
<message><source>Profile</source><comment>printed sheet</comment>
  <translation>角色設定</translation></message>
<message><source>Psychology</source>
  <translation>心理學</translation></message>
<message><source>Psychology is always rolled in secret</source>
  <translation>心理學一律暗骰</translation></message>
<message><source>Purgatory</source><comment>lane</comment>
  <translation>煉獄</translation></message>
<message><source>Purple</source>
  <translation>紫色</translation></message>
<message><source>Pushed to</source>
  <translation>推往</translation></message>
<message><source>Pushed to {place}</source>
  <translation>被推到{place}</translation></message>
<message><source>Put interest points on any skill</source>
  <translation>將興趣點數用於任何技能</translation></message>
<message><source>Put it on the sheet</source>
  <translation>記入角色卡</translation></message>
<message><source>Put the guide away</source>
  <translation>收起創角步驟</translation></message>
<message><source>Quantity</source>
  <translation>數量</translation></message>
<message><source>Quit</source>
  <translation>結束</translation></message>
<message><source>Raise interest skills to the cap</source>
  <translation>將興趣技能點到一般上限</translation></message>
<message><source>Range</source>
  <translation>射程</translation></message>
<message><source>Range (m)</source>
  <translation>射程（公尺）</translation></message>
<message><source>Ranges are measured</source>
  <translation>射程的計算方式</translation></message>
<message><source>Rank that a specialty needs</source>
  <translation>專業所需的技能等級</translation></message>
<message><source>Reach</source>
  <translation>攻擊範圍</translation></message>
<message><source>Reach in cells</source>
  <translation>射程格數</translation></message>
<message><source>Reach of a melee attack, in cells</source>
  <translation>近戰攻擊觸及的格數</translation></message>
<message><source>Read</source><comment>a tome</comment>
  <translation>閱讀</translation></message>
<message><source>Read the rules…</source>
  <translation>檢視規則…</translation></message>
<message><source>Readied</source><comment>combat</comment>
  <translation>已備妥</translation></message>
<message><source>Readied firearms</source>
  <translation>已備妥的槍械</translation></message>
<message><source>Reading it again adds no Mythos. Click to mark it unread.</source>
  <translation>重讀不會再增加克蘇魯神話。點一下標為未讀。</translation></message>
<message><source>Reading the log…</source>
  <translation>正在讀取紀錄…</translation></message>
<message><source>Reading {name}</source>
  <translation>閱讀{name}</translation></message>
<message><source>Reading…</source>
  <translation>讀取中…</translation></message>
<message><source>Ready a weapon</source>
  <translation>備妥武器</translation></message>
<message><source>Real dice</source>
  <translation>實體骰</translation></message>
<message><source>Real dice on or off</source>
  <translation>切換實體骰</translation></message>
<message><source>Reason</source><comment>skill</comment>
  <translation>習得理由</translation></message>
<message><source>Reasons</source><comment>of a roll</comment>
  <translation>計算過程</translation></message>
<message><source>Recent</source>
  <translation>最近開啟</translation></message>
<message><source>Redo</source>
  <translation>重做</translation></message>
<message><source>Redo {what}</source>
  <translation>重做：{what}</translation></message>
<message><source>Redone: {what}</source>
  <translation>已重做：{what}</translation></message>
<message><source>Refill</source>
  <translation>補滿</translation></message>
<message><source>Regains {count} HP a round</source>
  <translation>每回合回復{count} HP</translation></message>
<message><source>Regenerates</source>
  <translation>再生</translation></message>
<message><source>Relapse</source>
  <translation>復發</translation></message>
<message><source>Relapse: {symptom}</source>
  <translation>復發：{symptom}</translation></message>
<message><source>Relief</source>
  <translation>暫時解除</translation></message>
<message><source>Religious</source>
  <translation>宗教類</translation></message>
<message><source>Reload</source>
  <translation>裝填</translation></message>
<message><source>Reload</source><comment>combat</comment>
  <translation>裝填</translation></message>
<message><source>Remove</source>
  <translation>移除</translation></message>
<message><source>Remove the picture</source>
  <translation>移除圖片</translation></message>
<message><source>Remove this row</source>
  <translation>刪除此項目</translation></message>
<message><source>Remove this trait</source>
  <translation>刪除此特徵</translation></message>
<message><source>Remove this zone</source>
  <translation>刪除此區域</translation></message>
<message><source>Removed</source>
  <translation>已刪除</translation></message>
<message><source>Removed characters wait here until the bin is emptied.</source>
  <translation>移除的角色會留在這裡，直到清空垃圾桶為止。</translation></message>
<message><source>Reopen creation</source>
  <translation>回到創角</translation></message>
<message><source>Repeat a command</source>
  <translation>重複指令</translation></message>
<message><source>Reroll</source><comment>creation step</comment>
  <translation>重骰</translation></message>
<message><source>Reroll {name}</source>
  <translation>重骰{name}</translation></message>
<message><source>Rerolls</source>
  <translation>重骰次數</translation></message>
<message><source>Rerolls left: {count}</source>
  <translation>剩餘重骰{count}次</translation></message>
<message><source>Rerolls of wealth</source>
  <translation>資產重骰次數</translation></message>
<message><source>Rerolls of wealth used: {count}</source>
  <translation>資產已重骰{count}次</translation></message>
<message><source>Rerolls used: {count}</source>
  <translation>已重骰{count}次</translation></message>
<message><source>Reset</source>
  <translation>重設</translation></message>
<message><source>Reset all</source>
  <translation>全部重設</translation></message>
<message><source>Reset of SAN losses</source>
  <translation>重置SAN累計</translation></message>
<message><source>Residence</source>
  <translation>住處</translation></message>
<message><source>Resistance chance between equals</source>
  <translation>雙方相等時的對抗成功率</translation></message>
<message><source>Resistance chance for each point</source>
  <translation>每差1點的對抗成功率</translation></message>
<message><source>Resistance roll, 1%: RES(12-10)</source>
  <translation>對抗檢定（1%）：RES(12-10)</translation></message>
<message><source>Resistance roll, 5%: RESB(12-10)</source>
  <translation>對抗檢定（5%）：RESB(12-10)</translation></message>
<message><source>Resistance: {difference} gives {chance}%</source>
  <translation>對抗表：{difference} 為 {chance}%</translation></message>
<message><source>Resources</source>
  <translation>資源</translation></message>
<message><source>Restore</source>
  <translation>還原</translation></message>
<message><source>Restore as a copy</source>
  <translation>還原為副本</translation></message>
<message><source>Restore the team</source>
  <translation>全隊修復</translation></message>
<message><source>Restore {time}</source>
  <translation>還原{time}的備份</translation></message>
<message><source>Result</source>
  <translation>結果</translation></message>
<message><source>Results that earn a growth mark</source>
  <translation>可獲得成長標記的結果</translation></message>
<message><source>Resume creation</source>
  <translation>繼續創角</translation></message>
<message><source>Return every sheet…</source>
  <translation>發還所有角色卡…</translation></message>
<message><source>Return the sheet</source>
  <translation>發還角色卡</translation></message>
<message><source>Reveal</source>
  <translation>公開</translation></message>
<message><source>Reveal all</source>
  <translation>全部揭開</translation></message>
<message><source>Revealed</source>
  <translation>已公開</translation></message>
<message><source>Review and apply…</source>
  <translation>預覽並套用…</translation></message>
<message><source>Reward points</source>
  <translation>獎勵點</translation></message>
<message><source>Rewards</source>
  <translation>獎勵結算</translation></message>
<message><source>Rewards raise SAN up to</source>
  <translation>獎勵回復SAN的上限</translation></message>
<message><source>Role</source>
  <translation>身分</translation></message>
<message><source>Roll</source><comment>button</comment>
  <translation>擲骰</translation></message>
<message><source>Roll</source><comment>fight</comment>
  <translation>擲骰</translation></message>
<message><source>Roll</source><comment>party button</comment>
  <translation>擲骰</translation></message>
<message><source>Roll (Enter)</source>
  <translation>擲骰（Enter）</translation></message>
<message><source>Roll a new {name} with {dice}</source>
  <translation>以 {dice} 重新擲出 {name}</translation></message>
<message><source>Roll a pool: .ww7, .ww7a9, .ww7&gt;=3</source>
  <translation>骰池：.ww7、.ww7a9、.ww7&gt;=3</translation></message>
<message><source>Roll a temporary insanity</source>
  <translation>擲短期發狂表</translation></message>
<message><source>Roll afresh</source>
  <translation>重骰能力值</translation></message>
<message><source>Roll again</source>
  <translation>再擲一次</translation></message>
<message><source>Roll an indefinite insanity</source>
  <translation>擲長期發狂表</translation></message>
<message><source>Roll any skill</source>
  <translation>擲任一技能</translation></message>
<message><source>Roll characteristics</source>
  <translation>擲能力值</translation></message>
<message><source>Roll dice</source>
  <translation>擲骰</translation></message>
<message><source>Roll for each year</source>
  <translation>每年擲的骰子</translation></message>
<message><source>Roll for the whole party</source>
  <translation>為全隊擲骰</translation></message>
<message><source>Roll for the whole party, in secret</source>
  <translation>為全隊暗骰</translation></message>
<message><source>Roll for {name}</source>
  <translation>為{name}擲骰</translation></message>
<message><source>Roll growth</source>
  <translation>進行成長檢定</translation></message>
<message><source>Roll in secret</source>
  <translation>暗骰</translation></message>
<message><source>Roll in the tray, and the figures appear here.</source>
  <translation>在骰盤擲骰後，這裡就會顯示統計。</translation></message>
<message><source>Roll initiative</source>
  <translation>擲先攻</translation></message>
<message><source>Roll it with .li, or the next SAN check will</source>
  <translation>請用 .li 擲骰，否則會在下次SANC時補擲</translation></message>
<message><source>Roll the skill, openly or in secret</source>
  <translation>公開擲骰或暗骰該技能</translation></message>
<message><source>Roll the treatment</source>
  <translation>進行治療檢定</translation></message>
<message><source>Roll the year first.</source>
  <translation>請先為該年擲骰。</translation></message>
<message><source>Roll the years</source>
  <translation>進行大學生成長</translation></message>
<message><source>Roll up to</source>
  <translation>點數上限</translation></message>
<message><source>Roll wealth ({dice})</source>
  <translation>擲資產（{dice}）</translation></message>
<message><source>Roll your dice</source>
  <translation>請擲骰並輸入點數</translation></message>
<message><source>Roll {name} for everyone who is ticked</source>
  <translation>為所有勾選的角色擲{name}</translation></message>
<message><source>Roll {what}</source>
  <translation>以{what}擲骰</translation></message>
<message><source>Rolled</source>
  <translation>擲骰</translation></message>
<message><source>Rolled for a new character's yearly income. Empty means that wealth is not rolled.</source>
  <translation>用於決定新角色的年收入。留空表示不擲資產。</translation></message>
<message><source>Rolled for each month of treatment that succeeds.</source>
  <translation>每個治療成功的月份擲一次。</translation></message>
<message><source>Rolled once and doubled</source>
  <translation>擲一次再乘以2</translation></message>
<message><source>Rolled or bought</source>
  <translation>擲骰或配點</translation></message>
<message><source>Rolled twice</source>
  <translation>擲兩次</translation></message>
<message><source>Rolled {total}</source>
  <translation>實際擲出{total}</translation></message>
<message><source>Rolls appear here. Click a skill on a sheet, or type a command such as 2D6+3 below.</source>
  <translation>擲骰結果會顯示在這裡。點選角色卡上的技能，或在下方輸入 2D6+3 等指令。</translation></message>
<message><source>Rolls appear here. Pick an attribute and a skill on a sheet, or type a pool such as .ww7 below.</source>
  <translation>擲骰結果會出現在這裡。在角色卡上點選屬性和技能，或在下方輸入 .ww7 之類的指令。</translation></message>
<message><source>Rolls are hidden from the players.</source>
  <translation>玩家看不到擲骰結果。</translation></message>
<message><source>Rolls follow this table's rules, which are in the House rules menu.</source>
  <translation>擲骰都照本卓規則，內容請看「房規」選單。</translation></message>
<message><source>Rose</source>
  <translation>玫瑰色</translation></message>
<message><source>Round that loss down</source>
  <translation>長期發狂的門檻無條件捨去</translation></message>
<message><source>Round {number}</source>
  <translation>第{number}回合</translation></message>
<message><source>Round {number} is over</source>
  <translation>第{number}回合結束</translation></message>
<message><source>Rounded down, and at least 01.</source>
  <translation>無條件捨去，至少為01。</translation></message>
<message><source>Rounded down.</source>
  <translation>無條件捨去。</translation></message>
<message><source>Rounding of divisions</source>
  <translation>除法的小數處理</translation></message>
<message><source>Rounds awake for one willpower</source>
  <translation>1點意志可保持清醒的回合數</translation></message>
<message><source>Rounds of work to clear it: {count}</source>
  <translation>還要{count}回合才能排除</translation></message>
<message><source>Rounds to clear a jam</source>
  <translation>排除卡彈所需回合數</translation></message>
<message><source>Rounds to save the dying</source>
  <translation>搶救瀕死者的回合數</translation></message>
<message><source>Ruler</source>
  <translation>量尺</translation></message>
<message><source>Rules</source>
  <translation>規則</translation></message>
<message><source>Rules in words</source>
  <translation>其他房規</translation></message>
<message><source>Rules of age</source>
  <translation>年齡規則</translation></message>
<message><source>Rules that Takuban does not apply itself. They travel in the file and are printed on the handout.</source>
  <translation>卓番不會自動處理的規則。這些規則會隨檔案分享，也會印在房規說明上。</translation></message>
<message><source>Rules: {name}</source>
  <translation>規則：{name}</translation></message>
<message><source>Ruleset</source>
  <translation>規則檔</translation></message>
<message><source>Run a campaign as {referee}</source>
  <translation>我是{referee}，用它開團</translation></message>
<message><source>SAN alone</source>
  <translation>只用SAN</translation></message>
<message><source>SAN check</source>
  <translation>SANC</translation></message>
<message><source>SAN check for the party</source>
  <translation>全隊SANC</translation></message>
<message><source>SAN check {loss}</source>
  <translation>SANC {loss}</translation></message>
<message><source>SAN check, with SAN given if need be: .sc 1/1D6 60</source>
  <translation>SANC，可指定SAN：.sc 1/1D6 60</translation></message>
<message><source>SAN check: sc 1/1D6</source>
  <translation>SANC：sc 1/1D6</translation></message>
<message><source>SAN checks</source>
  <translation>SANC</translation></message>
<message><source>SAN checks have criticals and fumbles</source>
  <translation>SANC適用大成功與大失敗</translation></message>
<message><source>SAN cost</source><comment>creature</comment>
  <translation>SAN減少值</translation></message>
<message><source>SAN for mastering a skill</source>
  <translation>精通技能回復的SAN</translation></message>
<message><source>SAN for {skill} reaching {value}</source>
  <translation>{skill}達到{value}，回復SAN</translation></message>
<message><source>SAN loss</source>
  <translation>SAN減少值</translation></message>
<message><source>SAN lost in a bad month</source>
  <translation>治療失敗當月減少的SAN</translation></message>
<message><source>SAN lost in month {month}</source>
  <translation>第{month}個月減少的SAN</translation></message>
<message><source>SAN regained in a good month</source>
  <translation>治療成功當月回復的SAN</translation></message>
<message><source>SAN regained in month {month}</source>
  <translation>第{month}個月回復的SAN</translation></message>
<message><source>SAN reward</source>
  <translation>SAN獎勵</translation></message>
<message><source>SAN was given, so the sheet is unchanged</source>
  <translation>已指定SAN，角色卡不變</translation></message>
<message><source>ST</source>
  <translation>ST</translation></message>
<message><source>ST only</source>
  <translation>僅ST可見</translation></message>
<message><source>ST's guide</source>
  <translation>ST指南</translation></message>
<message><source>STR+SIZ for each further D6</source>
  <translation>每加1D6所需的STR+SIZ</translation></message>
<message><source>STR+SIZ up to</source>
  <translation>STR+SIZ上限</translation></message>
<message><source>Same cell</source>
  <translation>同一格</translation></message>
<message><source>Same for the other enemies</source>
  <translation>其餘敵人比照宣告</translation></message>
<message><source>Save a copy</source>
  <translation>另存副本</translation></message>
<message><source>Save a copy…</source>
  <translation>另存副本…</translation></message>
<message><source>Save as PDF…</source>
  <translation>另存為PDF…</translation></message>
<message><source>Save as a picture</source>
  <translation>另存為圖片</translation></message>
<message><source>Save as a template</source>
  <translation>存成範本</translation></message>
<message><source>Save the players' picture…</source>
  <translation>儲存玩家版圖片…</translation></message>
<message><source>Save the {referee}'s picture…</source>
  <translation>儲存{referee}版圖片…</translation></message>
<message><source>Save this character as one file, to send to the {referee}</source>
  <translation>把這張角色卡存成一個檔案，用來傳給{referee}</translation></message>
<message><source>Save this pool</source>
  <translation>存為常用骰池</translation></message>
<message><source>Saved as the template “{name}”.</source>
  <translation>已存成範本「{name}」。</translation></message>
<message><source>Saved pools</source>
  <translation>常用骰池</translation></message>
<message><source>Saved {name}.</source>
  <translation>已儲存「{name}」。</translation></message>
<message><source>Saved {name}. A player opens it in Takuban.</source>
  <translation>已儲存「{name}」，玩家用卓番開啟即可。</translation></message>
<message><source>Saved {name}. Open it in another campaign.</source>
  <translation>已儲存「{name}」，可在其他團開啟。</translation></message>
<message><source>Saved {name}. Send it to the player.</source>
  <translation>已儲存「{name}」，請傳給玩家。</translation></message>
<message><source>Saved {name}. Send it to the {referee}.</source>
  <translation>已儲存「{name}」，請傳給{referee}。</translation></message>
<message><source>Save…</source>
  <translation>儲存…</translation></message>
<message><source>Saving the sheets…</source>
  <translation>正在儲存角色卡…</translation></message>
<message><source>Savings</source>
  <translation>存款</translation></message>
<message><source>Say how many dice, as in .ww7 or .ww7a9.</source>
  <translation>請寫明骰數，例如 .ww7 或 .ww7a9。</translation></message>
<message><source>Say what changes and by how much, as in :HP-3.</source>
  <translation>請寫明要改什麼、改多少，例如 :HP-3。</translation></message>
<message><source>Say what to check, as in .ra 侦查 or .ra 侦查 60.</source>
  <translation>請寫明檢定項目，例如 .ra 偵查 或 .ra 偵查 60。</translation></message>
<message><source>Say which faces add a die, as in {example}.</source>
  <translation>請寫明哪些點數會加骰，例如 {example}。</translation></message>
<message><source>Say which skill grows, as in .en 侦查.</source>
  <translation>請指定要成長的技能，例如 .en 偵查。</translation></message>
<message><source>Say whose words, which, and what the player wants to know.</source>
  <translation>請寫明針對誰的哪句話、玩家想知道什麼。</translation></message>
<message><source>Scars and disorders</source>
  <translation>傷痕與精神障礙</translation></message>
<message><source>Scenario</source>
  <translation>劇本</translation></message>
<message><source>Scenario begun: {title}</source>
  <translation>劇本開始：{title}</translation></message>
<message><source>Scenario ended: {title}</source>
  <translation>劇本結束：{title}</translation></message>
<message><source>Scenario title</source>
  <translation>劇本標題</translation></message>
<message><source>Scenario {number}</source>
  <translation>劇本{number}</translation></message>
<message><source>Scenario {number}, begun on {date}</source>
  <translation>劇本{number}・{date}開始</translation></message>
<message><source>Scenario: {title}</source>
  <translation>劇本：{title}</translation></message>
<message><source>Scenario: {title} (ending)</source>
  <translation>劇本：{title}（結算中）</translation></message>
<message><source>Scenarios finished</source>
  <translation>已完成劇本數</translation></message>
<message><source>Scene {number}</source>
  <translation>場景{number}</translation></message>
<message><source>School and degrees</source>
  <translation>學校與學位</translation></message>
<message><source>Score</source><comment>of a trait</comment>
  <translation>表現分</translation></message>
<message><source>Score of a virtue or vice kept as a trait</source>
  <translation>美德或惡德當作特性時的表現分</translation></message>
<message><source>Search skills</source>
  <translation>搜尋技能</translation></message>
<message><source>Search the log</source>
  <translation>搜尋紀錄</translation></message>
<message><source>Search the notes</source>
  <translation>搜尋筆記</translation></message>
<message><source>Search the rules</source>
  <translation>搜尋規則</translation></message>
<message><source>Second extra skill of a good year</source>
  <translation>學有所成的額外技能二</translation></message>
<message><source>Seconds in a combat round</source>
  <translation>每個戰鬥回合的秒數</translation></message>
<message><source>Secret</source>
  <translation>暗骰</translation></message>
<message><source>Secret</source><comment>background</comment>
  <translation>秘密</translation></message>
<message><source>Secret</source><comment>party button</comment>
  <translation>暗骰</translation></message>
<message><source>Secret</source><comment>with no dice</comment>
  <translation>保密</translation></message>
<message><source>Secret criminals are allowed</source>
  <translation>允許裏身分為犯罪者</translation></message>
<message><source>Secret rolls on or off</source>
  <translation>切換暗骰</translation></message>
<message><source>Secretly a criminal</source>
  <translation>裏身分為犯罪者</translation></message>
<message><source>Select</source><comment>map tool</comment>
  <translation>選取</translation></message>
<message><source>Separate them with commas</source>
  <translation>請用逗號或頓號隔開</translation></message>
<message><source>Set</source><comment>the clock</comment>
  <translation>設定</translation></message>
<message><source>Set by hand</source>
  <translation>手動設定的值</translation></message>
<message><source>Set the clock</source>
  <translation>設定時鐘</translation></message>
<message><source>Set the clock…</source>
  <translation>設定時鐘…</translation></message>
<message><source>Sets the DC for {name}</source>
  <translation>作為{name}的DC</translation></message>
<message><source>Share the total among the eight.</source>
  <translation>請將總點數分配給八項能力值。</translation></message>
<message><source>Sheathe</source>
  <translation>收刀</translation></message>
<message><source>Sheet</source>
  <translation>角色卡</translation></message>
<message><source>Sheets affected: {count}</source>
  <translation>受影響的角色卡：{count}</translation></message>
<message><source>Sheets saved: {count}. Send each player their own file.</source>
  <translation>已儲存{count}張角色卡。請把各自的檔案傳給每位玩家。</translation></message>
<message><source>Sheets, dice and a map that know your table's rules.</source>
  <translation>照你們的房規運作的角色卡、骰子與地圖。</translation></message>
<message><source>Shock from a wound of (%)</source>
  <translation>引起休克的傷害（%）</translation></message>
<message><source>Shock roll {chance}</source>
  <translation>休克檢定 {chance}</translation></message>
<message><source>Shots</source>
  <translation>攻擊次數</translation></message>
<message><source>Shots</source><comment>combat</comment>
  <translation>發數</translation></message>
<message><source>Show a tab; a second time, move the keyboard into it</source>
  <translation>顯示分頁；再按一次，焦點移入其中</translation></message>
<message><source>Show how this sheet stands with the rules</source>
  <translation>看看這張角色卡是否符合規則</translation></message>
<message><source>Show the data folder and error log</source>
  <translation>開啟存檔資料夾與錯誤記錄檔</translation></message>
<message><source>Show the fight's map</source>
  <translation>顯示戰鬥所在的地圖</translation></message>
<message><source>Show the folder</source>
  <translation>開啟資料夾</translation></message>
<message><source>Show the log</source>
  <translation>查看記錄檔</translation></message>
<message><source>Show the odds as a chart</source>
  <translation>以圖表顯示機率</translation></message>
<message><source>Show the sheet</source>
  <translation>檢視角色卡</translation></message>
<message><source>Show this map</source>
  <translation>展示此地圖</translation></message>
<message><source>Show to the players</source>
  <translation>展示給玩家</translation></message>
<message><source>Show untrained skills</source>
  <translation>顯示未受訓的技能</translation></message>
<message><source>Side</source><comment>fight</comment>
  <translation>陣營</translation></message>
<message><source>Side plots</source>
  <translation>支線劇情</translation></message>
<message><source>Side plots of grade {grade}</source>
  <translation>{grade}級支線劇情</translation></message>
<message><source>Sides of the initiative die</source>
  <translation>先攻骰的面數</translation></message>
<message><source>Size</source><comment>of a body</comment>
  <translation>體積</translation></message>
<message><source>Size in cells</source>
  <translation>大小（格）</translation></message>
<message><source>Size, scale and background…</source>
  <translation>名稱、大小與背景…</translation></message>
<message><source>Skill</source>
  <translation>技能</translation></message>
<message><source>Skill</source><comment>combat</comment>
  <translation>技能</translation></message>
<message><source>Skill points</source>
  <translation>技能點數</translation></message>
<message><source>Skill points: first share</source>
  <translation>技能點：第一份</translation></message>
<message><source>Skill points: second share</source>
  <translation>技能點：第二份</translation></message>
<message><source>Skill points: third share</source>
  <translation>技能點：第三份</translation></message>
<message><source>Skill ranks that give a bonus success</source>
  <translation>提供附加成功的技能等級</translation></message>
<message><source>Skills</source>
  <translation>技能</translation></message>
<message><source>Skills for a negotiation</source>
  <translation>交涉使用的技能</translation></message>
<message><source>Skills for either phase</source>
  <translation>兩個階段都能用的技能</translation></message>
<message><source>Skills grow up to</source>
  <translation>技能成長上限</translation></message>
<message><source>Skills in a good year</source>
  <translation>學有所成時的技能數</translation></message>
<message><source>Skills in an ordinary year</source>
  <translation>平凡一年的技能數</translation></message>
<message><source>Skills keep their totals, but not their split of points.</source>
  <translation>技能只保留合計值，不保留配點明細。</translation></message>
<message><source>Skills known by their totals alone: {count}, with {points} points above their bases. The sheet does not show which of these are occupation points, interest points or growth.</source>
  <translation>有{count}項技能只有合計值，共比初期值高{points}點。角色卡未註明哪些是職業點數、興趣點數或成長。</translation></message>
<message><source>Skills stop at the same value as with growth rolls.</source>
  <translation>上限與成長檢定相同。</translation></message>
<message><source>Skills take their 6th edition base: {changes}</source>
  <translation>技能改用第六版的初期值：{changes}</translation></message>
<message><source>Skills take their 6th edition names: {changes}</source>
  <translation>技能改用第六版的名稱：{changes}</translation></message>
<message><source>Skills that are not used</source>
  <translation>不採用的技能</translation></message>
<message><source>Skills that grow only as occupation skills</source>
  <translation>僅限職業技能才可成長的技能</translation></message>
<message><source>Skills that heal</source>
  <translation>可用於治療的技能</translation></message>
<message><source>Skills that never grow</source>
  <translation>不可成長的技能</translation></message>
<message><source>Skills that take no interest points</source>
  <translation>不可使用興趣點數的技能</translation></message>
<message><source>Skills that take no points</source>
  <translation>不能配點的技能</translation></message>
<message><source>Skills to choose</source>
  <translation>自選技能個數</translation></message>
<message><source>Skills up to {cap}</source>
  <translation>技能上限 {cap}</translation></message>
<message><source>Skip</source>
  <translation>略過</translation></message>
<message><source>Skip</source><comment>fight</comment>
  <translation>略過</translation></message>
<message><source>Skip for this round</source>
  <translation>這回合略過</translation></message>
<message><source>Slap</source>
  <translation>物理分析</translation></message>
<message><source>Slapped. {result}</source>
  <translation>接受物理分析。{result}</translation></message>
<message><source>Snap them out of it</source>
  <translation>物理分析</translation></message>
<message><source>Social</source><comment>attribute group</comment>
  <translation>互動</translation></message>
<message><source>Social</source><comment>skill category</comment>
  <translation>交涉</translation></message>
<message><source>Something else</source>
  <translation>其他原因</translation></message>
<message><source>Something else</source><comment>in a fight</comment>
  <translation>其他動作</translation></message>
<message><source>Something went wrong in Takuban itself. Your campaign is saved.</source>
  <translation>卓番內部發生錯誤。你的團已儲存。</translation></message>
<message><source>Sorts of attack</source>
  <translation>攻擊方式</translation></message>
<message><source>Special</source>
  <translation>特殊成功</translation></message>
<message><source>Specialisations</source>
  <translation>專門領域</translation></message>
<message><source>Specialise…</source>
  <translation>指定領域…</translation></message>
<message><source>Specials count</source>
  <translation>採用特殊成功的場合</translation></message>
<message><source>Specialties</source><comment>of a pool</comment>
  <translation>專業</translation></message>
<message><source>Specialties at creation</source>
  <translation>創角時的專業個數</translation></message>
<message><source>Spell</source>
  <translation>咒文</translation></message>
<message><source>Spell</source><comment>combat</comment>
  <translation>咒文</translation></message>
<message><source>Spells and tomes</source>
  <translation>咒文與典籍</translation></message>
<message><source>Spent</source>
  <translation>已用</translation></message>
<message><source>Spent, and this category's share. Free points pay for the rest.</source>
  <translation>已用點數與本類分得的點數，超出的部分由自由點數支付。</translation></message>
<message><source>Spreadsheet (CSV)</source>
  <translation>試算表（CSV）</translation></message>
<message><source>Square grid</source>
  <translation>方格</translation></message>
<message><source>Standard action</source>
  <translation>標準動作</translation></message>
<message><source>Standard actions in a round</source>
  <translation>每回合的標準動作數</translation></message>
<message><source>Start a campaign</source>
  <translation>開新團</translation></message>
<message><source>Start a campaign for that game</source>
  <translation>用該遊戲開新團</translation></message>
<message><source>Start a pool, or add a die to it</source>
  <translation>建立骰池，或再加一顆骰子</translation></message>
<message><source>Start from</source>
  <translation>基礎規則</translation></message>
<message><source>Starting SAN</source>
  <translation>初始SAN</translation></message>
<message><source>State of mind</source>
  <translation>精神狀態</translation></message>
<message><source>Status</source><comment>of a log entry</comment>
  <translation>狀態</translation></message>
<message><source>Stays into the next scenario: {symptom}</source>
  <translation>帶入下個劇本：{symptom}</translation></message>
<message><source>Step of creation</source>
  <translation>創角步驟</translation></message>
<message><source>Steps for a diagonal</source>
  <translation>斜走一格的步數</translation></message>
<message><source>Still playing {title}</source>
  <translation>仍在進行「{title}」</translation></message>
<message><source>Stop showing</source>
  <translation>停止展示</translation></message>
<message><source>Stop the bleeding</source>
  <translation>穩定傷勢</translation></message>
<message><source>Stopped after {count} of {total} characters.</source>
  <translation>已中止：{total}名角色中加入了{count}名。</translation></message>
<message><source>Stops all melee damage</source>
  <translation>擋下所有近戰傷害</translation></message>
<message><source>Stops at {cap}</source>
  <translation>上限為{cap}</translation></message>
<message><source>Str. needed</source>
  <translation>力量需求</translation></message>
<message><source>Strangle</source>
  <translation>勒頸</translation></message>
<message><source>Strangled</source>
  <translation>被勒頸</translation></message>
<message><source>Strength needed</source>
  <translation>力量需求</translation></message>
<message><source>Strike all</source>
  <translation>全部劃掉</translation></message>
<message><source>Strike one mark</source>
  <translation>劃掉一個標記</translation></message>
<message><source>Student</source>
  <translation>學生</translation></message>
<message><source>Success</source>
  <translation>成功</translation></message>
<message><source>Success at base value</source>
  <translation>初期值成功</translation></message>
<message><source>Success {chance}</source>
  <translation>成功率 {chance}</translation></message>
<message><source>Successes</source>
  <translation>成功數</translation></message>
<message><source>Successes at base value raise a skill up to</source>
  <translation>初期值成功的成長上限</translation></message>
<message><source>Successes {count}</source>
  <translation>成功數 {count}</translation></message>
<message><source>Successes: {count}</source>
  <translation>成功數 {count}</translation></message>
<message><source>Such a character puts every language point on the first language.</source>
  <translation>這樣的角色須把語言點數全部用在第一種語言上。</translation></message>
<message><source>Supplements</source><comment>skill category</comment>
  <translation>擴充</translation></message>
<message><source>Survived</source>
  <translation>生還</translation></message>
<message><source>Swap</source>
  <translation>互換</translation></message>
<message><source>Swap ({count} left)</source>
  <translation>互換（剩餘{count}次）</translation></message>
<message><source>Swaps</source>
  <translation>互換次數</translation></message>
<message><source>Swaps used: {count}</source>
  <translation>已互換{count}次</translation></message>
<message><source>Swift action</source>
  <translation>迅捷動作</translation></message>
<message><source>Swift actions in a round</source>
  <translation>每回合的迅捷動作數</translation></message>
<message><source>Switch</source>
  <translation>開關</translation></message>
<message><source>Sword</source>
  <translation>刀劍</translation></message>
<message><source>Symptom</source>
  <translation>症狀</translation></message>
<message><source>Symptoms of indefinite insanity</source>
  <translation>長期發狂表</translation></message>
<message><source>Symptoms of temporary insanity</source>
  <translation>短期發狂表</translation></message>
<message><source>Tags</source>
  <translation>標籤</translation></message>
<message><source>Take back the declaration</source>
  <translation>收回宣告</translation></message>
<message><source>Take back “{action}”</source>
  <translation>收回「{action}」</translation></message>
<message><source>Take damage: :HP-2B 1L</source>
  <translation>受到傷害，例如 :HP-2B 1L</translation></message>
<message><source>Take off the map</source>
  <translation>移出地圖</translation></message>
<message><source>Take out of the fight</source>
  <translation>移出戰鬥</translation></message>
<message><source>Take out {name}</source>
  <translation>移除{name}</translation></message>
<message><source>Take the newer built-in rules?</source>
  <translation>要採用新版內建規則嗎？</translation></message>
<message><source>Take the newer rules</source>
  <translation>採用新版規則</translation></message>
<message><source>Take this change for age back</source>
  <translation>取消這項年齡調整</translation></message>
<message><source>Take this choice back</source>
  <translation>取消這項選擇</translation></message>
<message><source>Taken off the damage of each hit.</source>
  <translation>每次被命中時從傷害中扣掉。</translation></message>
<message><source>Taken off the map: {names}</source>
  <translation>移出地圖：{names}</translation></message>
<message><source>Taken on each failed roll. Armour does not help.</source>
  <translation>每次檢定失敗時承受，裝甲無效。</translation></message>
<message><source>Takes a specialisation</source>
  <translation>需指定領域</translation></message>
<message><source>Takes half damage</source>
  <translation>傷害減半</translation></message>
<message><source>Takes minimum damage</source>
  <translation>只受最小傷害</translation></message>
<message><source>Takes no damage</source>
  <translation>不受傷害</translation></message>
<message><source>Takes no points</source>
  <translation>不可配點</translation></message>
<message><source>Takes one hit meant for the ally. In the same cell it needs no roll.</source>
  <translation>替同伴承受一次命中，在同一格就不必擲骰。</translation></message>
<message><source>Takes the hit</source>
  <translation>挺身掩護</translation></message>
<message><source>Takuban</source>
  <translation>卓番</translation></message>
<message><source>Takuban character file</source>
  <translation>卓番角色卡檔案</translation></message>
<message><source>Takuban has no decks or lists of names. To draw from your own, type choice[a,b,c].</source>
  <translation>卓番沒有牌堆或隨機取名。想從自己的選項抽一個，請輸入 choice[a,b,c]。</translation></message>
<message><source>Takuban plays the 6th edition. Converting makes these changes, and leaves the file as it is.</source>
  <translation>卓番使用第六版規則。轉換會有以下變更，原始檔案不變。</translation></message>
<message><source>Takuban stopped while the house rules were being edited. The changes were kept.</source>
  <translation>編輯房規時卓番中斷了。修改已保留。</translation></message>
<message><source>Target</source><comment>combat</comment>
  <translation>目標</translation></message>
<message><source>Target</source><comment>of a roll</comment>
  <translation>目標值</translation></message>
<message><source>Target</source><comment>of an attack</comment>
  <translation>目標</translation></message>
<message><source>Target's willpower for defence</source>
  <translation>目標用意志防禦</translation></message>
<message><source>Taunt</source>
  <translation>挑釁</translation></message>
<message><source>Taunt, flee</source>
  <translation>挑釁・逃走</translation></message>
<message><source>Teal</source>
  <translation>藍綠色</translation></message>
<message><source>Template</source>
  <translation>範本</translation></message>
<message><source>Templates</source>
  <translation>範本</translation></message>
<message><source>Temporary insanity</source>
  <translation>短期發狂</translation></message>
<message><source>Terrain</source>
  <translation>地形</translation></message>
<message><source>Text</source><comment>of a rule</comment>
  <translation>內文</translation></message>
<message><source>That action has been played. Undo takes it back.</source>
  <translation>這個行動已經結算，可以用復原收回。</translation></message>
<message><source>That belongs to the normal phase</source>
  <translation>這是一般階段的行動</translation></message>
<message><source>That cannot be set for {name}.</source>
  <translation>無法對{name}做這項設定。</translation></message>
<message><source>That is the open campaign itself. Give the copy another name.</source>
  <translation>這就是目前開啟的團，請為副本另取名稱。</translation></message>
<message><source>That is {distance}, and one move covers {speed}</source>
  <translation>距離是{distance}，但一次只能移動{speed}</translation></message>
<message><source>That limit includes point-blank</source>
  <translation>這個上限包含零距離</translation></message>
<message><source>That of a grown human. A sheet can state another.</source>
  <translation>成年人類的數值，可在角色卡上另填。</translation></message>
<message><source>The 6th edition has no use for these: {changes}</source>
  <translation>第六版用不到，所以不匯入：{changes}</translation></message>
<message><source>The KP answers {name}: {answer}</source>
  <translation>KP回答{name}：{answer}</translation></message>
<message><source>The KP can lift this for a fighter.</source>
  <translation>KP可以替個別角色取消上限。</translation></message>
<message><source>The KP says which attacks it can stop.</source>
  <translation>能擋下哪些攻擊由KP決定。</translation></message>
<message><source>The KP's list. Where an occupation names nothing to choose from, any skill may be chosen.</source>
  <translation>KP提供的職業表。職業未指定可選範圍時，可任選技能。</translation></message>
<message><source>The Moon Bathhouse</source>
  <translation>月光浴場</translation></message>
<message><source>The Mythos</source>
  <translation>神話現象</translation></message>
<message><source>The Shenmao rules, with this table's own additions</source>
  <translation>神貓卓的房規，再加上天堂卓特規</translation></message>
<message><source>The age is {age}, but the minimum for this EDU is {minimum}.</source>
  <translation>年齡為{age}歲，但此EDU的最低年齡是{minimum}歲。</translation></message>
<message><source>The age of {age} is under the minimum of {minimum}, but EDU may have grown in play.</source>
  <translation>{age}歲低於最低年齡{minimum}歲，但EDU可能是在遊戲中成長的。</translation></message>
<message><source>The amount follows the two ticks, or type another. Maximum SAN falls with it.</source>
  <translation>增加量依勾選的項目而定，也可以直接輸入。SAN上限會跟著下降。</translation></message>
<message><source>The app's dice</source>
  <translation>程式擲的骰子</translation></message>
<message><source>The attacker picks where. 0 means no push.</source>
  <translation>方向由攻擊者選擇。0表示不推開。</translation></message>
<message><source>The backup of {time} is open as a new file.</source>
  <translation>已將{time}的備份開啟為新檔案。</translation></message>
<message><source>The base game, with no house rules</source>
  <translation>不含房規的基本規則</translation></message>
<message><source>The bin is empty. Undo brings back what was in it.</source>
  <translation>垃圾桶已清空。可以用復原找回。</translation></message>
<message><source>The bonus for each range of STR+SIZ.</source>
  <translation>STR+SIZ各區間對應的加值。</translation></message>
<message><source>The cap on a beginner's first character. 0 means the same cap as for everyone.</source>
  <translation>初心者首次創角的上限。0表示與其他人相同。</translation></message>
<message><source>The chance on the resistance table when both sides are equal.</source>
  <translation>雙方數值相等時對抗表上的成功率。</translation></message>
<message><source>The characteristics add up to {total}, but are bought from {limit}.</source>
  <translation>能力值合計為{total}，但可分配的總點數是{limit}。</translation></message>
<message><source>The characteristics add up to {total}, over {limit}, but how they began is not known.</source>
  <translation>能力值合計{total}超過{limit}，但無法得知創角時的情況。</translation></message>
<message><source>The clock is set to {now}</source>
  <translation>時鐘已調整為{now}</translation></message>
<message><source>The cost “{cost}” cannot be rolled</source>
  <translation>消耗「{cost}」無法擲骰</translation></message>
<message><source>The cost “{cost}” must be dice or a number, such as 1D6.</source>
  <translation>消耗「{cost}」必須是骰子或數字，例如1D6。</translation></message>
<message><source>The damage bonus counts once either way.</source>
  <translation>不論哪一種，傷害加值都只算一次。</translation></message>
<message><source>The damage bonus is added.</source>
  <translation>另外加上傷害加值。</translation></message>
<message><source>The damage of {weapon}, “{damage}”, cannot be rolled</source>
  <translation>{weapon}的傷害「{damage}」無法擲骰</translation></message>
<message><source>The damage of {weapon}, “{damage}”, cannot be rolled. Write it as dice, such as 1D6+1.</source>
  <translation>{weapon}的傷害「{damage}」無法擲骰。請寫成骰子，例如1D6+1。</translation></message>
<message><source>The declarations are over</source>
  <translation>行動宣告已經結束</translation></message>
<message><source>The declared target is gone</source>
  <translation>宣告的目標已經不在</translation></message>
<message><source>The dice rolled for this characteristic when a character is made.</source>
  <translation>創角時決定此能力值的骰子。</translation></message>
<message><source>The die has as many sides as the table has rows.</source>
  <translation>骰子的面數等於表的列數。</translation></message>
<message><source>The disk is full, so {name} was not changed. Free some space and try again.</source>
  <translation>磁碟已滿，「{name}」沒有變更。請清出空間後再試一次。</translation></message>
<message><source>The disk is full.</source>
  <translation>磁碟空間不足。</translation></message>
<message><source>The drive is read-only.</source>
  <translation>磁碟機是唯讀的。</translation></message>
<message><source>The eight bought characteristics add up to this at most.</source>
  <translation>分配的八項能力值合計不得超過此值。</translation></message>
<message><source>The encoding of this file cannot be told for certain. Save it as UTF-8.</source>
  <translation>無法確定這個檔案的編碼，請另存為UTF-8。</translation></message>
<message><source>The faces for {names} were entered by hand.</source>
  <translation>{names}的點數是手動輸入的。</translation></message>
<message><source>The fight begins</source>
  <translation>戰鬥開始</translation></message>
<message><source>The fight is over</source>
  <translation>戰鬥結束</translation></message>
<message><source>The file cannot be read: {reason}</source>
  <translation>無法讀取檔案：{reason}</translation></message>
<message><source>The file cannot be written: {reason}</source>
  <translation>無法寫入檔案：{reason}</translation></message>
<message><source>The file's sheet replaces the one here.</source>
  <translation>用檔案裡的角色卡取代這裡的。</translation></message>
<message><source>The first point is lost one full span of years after this age.</source>
  <translation>從這個年齡起算，每滿下方的年數才開始扣1點。</translation></message>
<message><source>The fraction is dropped. Bonus successes still follow the whole rank.</source>
  <translation>捨去小數。附加成功仍依原等級計算。</translation></message>
<message><source>The hits are one die with as many sides as shots, and only the first can impale.</source>
  <translation>命中數由一顆面數等於發數的骰子決定，只有第一發能貫穿。</translation></message>
<message><source>The income for each result of the wealth roll.</source>
  <translation>資產擲骰各結果對應的收入。</translation></message>
<message><source>The last of them ends with a roll of Mechanical Repair or the gun's skill.</source>
  <translation>最後一回合進行機械維修或該槍械技能的檢定。</translation></message>
<message><source>The limits that such a character is free of. The cap, and the need for a reason, stay.</source>
  <translation>這類角色可以不受哪些限制。技能上限仍然適用，理由也還是要寫。</translation></message>
<message><source>The log records what was waived.</source>
  <translation>特許的內容會留在紀錄中。</translation></message>
<message><source>The mark from a secret roll always waits for the end.</source>
  <translation>暗骰獲得的標記一律留到結束時結算。</translation></message>
<message><source>The newer rules were taken. Review them before applying.</source>
  <translation>已採用新版規則，套用前可以先預覽。</translation></message>
<message><source>The number after “{letter}” must be at least {lowest}.</source>
  <translation>「{letter}」後面的數字至少要是{lowest}。</translation></message>
<message><source>The number of dice cannot be negative.</source>
  <translation>骰數不能是負數。</translation></message>
<message><source>The output would replace the file that is being read. Give it another name.</source>
  <translation>輸出會覆寫正在讀取的檔案。請改用其他檔名。</translation></message>
<message><source>The picture of {name} is not in this file.</source>
  <translation>這個檔案裡沒有{name}的圖片。</translation></message>
<message><source>The picture was not loaded.</source>
  <translation>圖片未載入。</translation></message>
<message><source>The player chooses them from the student's field.</source>
  <translation>由玩家依對應領域挑選。</translation></message>
<message><source>The player may add part of their Cthulhu Mythos to the chance, and then loses more.</source>
  <translation>玩家可將部分克蘇魯神話加進成功率，但減少值會增加。</translation></message>
<message><source>The player takes each point of decline from one of these.</source>
  <translation>玩家從這些能力值中選擇衰退的項目。</translation></message>
<message><source>The points spent</source>
  <translation>所用的點數</translation></message>
<message><source>The points that a new character spends on any skills.</source>
  <translation>創角時可分配給任意技能的點數。</translation></message>
<message><source>The points that a new character spends on occupation skills.</source>
  <translation>創角時分配給職業技能的點數。</translation></message>
<message><source>The portrait was left out. {reason}</source>
  <translation>頭像未能匯入。{reason}</translation></message>
<message><source>The reason is a professional's training</source>
  <translation>這個理由屬於專業技能理由</translation></message>
<message><source>The relief is over: {symptom}</source>
  <translation>症狀再度出現：{symptom}</translation></message>
<message><source>The rest like {name}</source>
  <translation>其餘比照{name}</translation></message>
<message><source>The result passes the limit of {limit:,}.</source>
  <translation>結果超過上限{limit:,}。</translation></message>
<message><source>The roll spends one willpower.</source>
  <translation>擲骰時花費1點意志。</translation></message>
<message><source>The row {row} has {found} numbers for {wanted} columns, so which is which cannot be told.</source>
  <translation>{row}這一列有{found}個數字，欄位卻有{wanted}個，無法判斷如何對應。</translation></message>
<message><source>The rules changed: {name}</source>
  <translation>規則已修改：{name}</translation></message>
<message><source>The rules here → the file's</source>
  <translation>這裡的規則 → 檔案的規則</translation></message>
<message><source>The sheet does not show whether age has taken {due} from {names}.</source>
  <translation>角色卡未註明是否已因年齡從{names}中扣除{due}點。</translation></message>
<message><source>The sheet gives no current SAN, or 0, so the starting SAN is used.</source>
  <translation>角色卡的目前SAN是空白或0，因此採用初始SAN。</translation></message>
<message><source>The sheet has no SAN</source>
  <translation>角色卡上沒有SAN</translation></message>
<message><source>The sheet has no record of the rolls for {names}.</source>
  <translation>角色卡上沒有{names}的擲骰紀錄。</translation></message>
<message><source>The sheet has no value called “{name}”.</source>
  <translation>角色卡上沒有「{name}」。</translation></message>
<message><source>The sheet here stays as it is, and the file's becomes a second character.</source>
  <translation>這裡的角色卡不變，檔案裡的另存成一張新卡。</translation></message>
<message><source>The sheet here stays as it is.</source>
  <translation>這裡的角色卡維持不變。</translation></message>
<message><source>The sheet shows every value, so there is no .st show.</source>
  <translation>所有數值都列在角色卡上，用不到 .st show。</translation></message>
<message><source>The sheet will then need the KP's waiver.</source>
  <translation>這樣一來，這張角色卡就需要KP特許。</translation></message>
<message><source>The skill less its base value is divided by this, and rounded up.</source>
  <translation>技能值減去初期值後除以此數，無條件進位。</translation></message>
<message><source>The skill's value</source>
  <translation>技能值</translation></message>
<message><source>The step up to this, and each one after it, costs more than 1.</source>
  <translation>提升到此值以上時，每級不只花費1點。</translation></message>
<message><source>The strangled first roll CON times</source>
  <translation>被勒頸者第一次檢定的CON倍數</translation></message>
<message><source>The successes that a check loses at rank 0. At 99 the check fails outright, with no roll.</source>
  <translation>技能為0時判定失去的成功數。99表示不擲骰直接失敗。</translation></message>
<message><source>The template “{name}” is damaged: {reason}</source>
  <translation>範本「{name}」已損毀：{reason}</translation></message>
<message><source>The text stops before {missing}, so it may have been cut short.</source>
  <translation>文字在 {missing} 之前就結束了，可能不完整。</translation></message>
<message><source>The three shares go to the three categories in any order.</source>
  <translation>三份點數可依任意順序分給三大類。</translation></message>
<message><source>The trait “{name}” changes the budgets by {points}.</source>
  <translation>特徵「{name}」調整了可用點數（{points}）。</translation></message>
<message><source>The translations were made by a language model and have had no native review.</source>
  <translation>譯文由語言模型產生，未經母語人士校閱。</translation></message>
<message><source>The weapons that a sheet can pick. A sheet keeps its own copy of each.</source>
  <translation>角色卡可選用的武器。角色卡會各自保留一份副本。</translation></message>
<message><source>The whole log</source>
  <translation>所有紀錄</translation></message>
<message><source>The whole table</source>
  <translation>全桌</translation></message>
<message><source>The whole table…</source>
  <translation>開啟整張表…</translation></message>
<message><source>The {referee} plays by {theirs}. The sheets here are checked by {mine}.</source>
  <translation>{referee}採用的是「{theirs}」，這裡的角色卡仍依「{mine}」審卡。</translation></message>
<message><source>Theirs</source><comment>two sheets</comment>
  <translation>對方的</translation></message>
<message><source>Theme</source>
  <translation>佈景主題</translation></message>
<message><source>There are no dice in this. To calculate, write C(1+2).</source>
  <translation>裡面沒有骰子。若只要計算，請寫 C(1+2)。</translation></message>
<message><source>There are none yet. One is made every ten minutes of play, and when a campaign closes.</source>
  <translation>還沒有備份。使用中每十分鐘會備份一次，關閉時也會備份。</translation></message>
<message><source>There is no player's sheet to return.</source>
  <translation>沒有可發還的玩家角色卡。</translation></message>
<message><source>There is no screen to open the window on. These work without one: {commands}.</source>
  <translation>沒有可開啟視窗的螢幕。以下指令不需要螢幕：{commands}。</translation></message>
<message><source>There is no second monitor. Move the player screen to one, then double-click it.</source>
  <translation>沒有第二台螢幕。將玩家畫面拖過去後，按兩下即可全螢幕。</translation></message>
<message><source>There is no setting {key}.</source>
  <translation>沒有名為 {key} 的設定。</translation></message>
<message><source>There is no setting {key}. Did you mean {close}?</source>
  <translation>沒有名為 {key} 的設定。是不是 {close}？</translation></message>
<message><source>There is no such file or folder.</source>
  <translation>找不到這個檔案或資料夾。</translation></message>
<message><source>There is no target</source>
  <translation>沒有目標</translation></message>
<message><source>There is no text to paste. Copy a character from another tool first.</source>
  <translation>沒有可貼上的文字。請先從其他工具複製角色卡。</translation></message>
<message><source>There is no {name} to use: no sheet with that value is chosen.</source>
  <translation>找不到{name}的數值，請先選擇有這項數值的角色。</translation></message>
<message><source>There is nobody to pick</source>
  <translation>沒有可選的目標</translation></message>
<message><source>These changes have not been applied to the campaign.</source>
  <translation>這些修改還沒有套用到本團。</translation></message>
<message><source>These characteristics were not rolled here.</source>
  <translation>這些能力值不是在這裡擲出的。</translation></message>
<message><source>These come from your table. Open its newer file to update them.</source>
  <translation>這些是你們團的規則。拿到新版規則檔時，開啟它就能更新。</translation></message>
<message><source>These follow the 6th edition's formulas: {changes}</source>
  <translation>依第六版的公式重新計算：{changes}</translation></message>
<message><source>These four stop here, whatever their formulas give.</source>
  <translation>無論公式算出多少，這四項都以此為上限。</translation></message>
<message><source>These go to any category.</source>
  <translation>可用在任何一類。</translation></message>
<message><source>These had no place on the sheet, and are in its notes:</source>
  <translation>以下內容在角色卡上沒有對應欄位，已放入備註：</translation></message>
<message><source>These had no place on the sheet, and are in its notes: {lines}</source>
  <translation>以下內容在角色卡上沒有對應欄位，已放入備註：{lines}</translation></message>
<message><source>These marks are rolled first, so that the others can take the skill further.</source>
  <translation>這類標記先結算，其他標記可讓技能繼續成長。</translation></message>
<message><source>These may be used in the pre-emptive phase too.</source>
  <translation>這些技能在先制階段也能使用。</translation></message>
<message><source>These need no D100 over the skill.</source>
  <translation>這些標記不需要D100高於技能值。</translation></message>
<message><source>These rules are for another game than this campaign's.</source>
  <translation>這套規則屬於另一款遊戲，不能用在本團。</translation></message>
<message><source>These rules have no bonus or penalty dice. Set a modifier beside this line instead.</source>
  <translation>這套規則沒有獎勵骰與懲罰骰，請改在輸入欄旁設定修正。</translation></message>
<message><source>These rules have no wealth roll.</source>
  <translation>此規則沒有資產擲骰。</translation></message>
<message><source>These rules leave it out. Other rules that name it pass over it.</source>
  <translation>這套規則不使用此項目，其他設定提到它的地方會被略過。</translation></message>
<message><source>These templates are already here, unchanged.</source>
  <translation>這些範本已經在這裡，內容相同。</translation></message>
<message><source>These templates are for {game}, but the rules in use are {rules}.</source>
  <translation>這些範本適用於{game}，但目前的規則是{rules}。</translation></message>
<message><source>These templates were saved by a newer Takuban. Update Takuban to open them.</source>
  <translation>這些範本是以較新版的卓番儲存的。請更新卓番後再開啟。</translation></message>
<message><source>They are compared in this order.</source>
  <translation>依此順序比較。</translation></message>
<message><source>They cannot be declared in the same round.</source>
  <translation>不能在同一回合宣告。</translation></message>
<message><source>They earn no marks and cannot be chosen between scenarios.</source>
  <translation>不會獲得標記，幕間成長時也不可挑選。</translation></message>
<message><source>They earn no marks unless they are among the investigator's occupation skills.</source>
  <translation>若不在探索者的職業技能中，就不會獲得標記。</translation></message>
<message><source>They go on languages and nothing else.</source>
  <translation>只能用在語言上。</translation></message>
<message><source>They roll as each round ends, and the multiplier falls by 1 each time.</source>
  <translation>每回合結束時檢定，倍數每次減1。</translation></message>
<message><source>This .st command lists no values. A character is written as .st 力量12 敏捷14 …</source>
  <translation>這條 .st 指令沒有任何數值。角色卡的寫法是 .st 力量12 敏捷14 …</translation></message>
<message><source>This Takuban has newer built-in rules. The campaign keeps its own until you take them.</source>
  <translation>內建規則有更新。在你採用之前，本團會維持現有規則。</translation></message>
<message><source>This archive has a password or an unusual compression. Make an ordinary zip.</source>
  <translation>這個壓縮檔設有密碼或用了特殊的壓縮方式。請改用一般的 zip。</translation></message>
<message><source>This archive is cut short or damaged. Save it again.</source>
  <translation>這個壓縮檔不完整或已損毀。請重新儲存。</translation></message>
<message><source>This archive unpacks to more than the limit of {limit} MB.</source>
  <translation>這個壓縮檔解開後超過{limit} MB的上限。</translation></message>
<message><source>This campaign already plays by these rules.</source>
  <translation>本團已經在使用這套規則。</translation></message>
<message><source>This cannot be done: {why}</source>
  <translation>無法進行：{why}</translation></message>
<message><source>This character is already here. The file does not say which of the two is newer.</source>
  <translation>已經有這張角色卡了。從檔案看不出哪一份較新。</translation></message>
<message><source>This character is for {game}, but the rules in use are {rules}.</source>
  <translation>這是「{game}」的角色卡，但目前的規則是「{rules}」。</translation></message>
<message><source>This character is new here.</source>
  <translation>這是第一次收到這張角色卡。</translation></message>
<message><source>This character was saved by a newer Takuban. Update Takuban to open it.</source>
  <translation>這張角色卡是由較新版的卓番儲存的。請更新卓番後再開啟。</translation></message>
<message><source>This check is written with &lt;=, as in CCB&lt;=60.</source>
  <translation>此檢定以 &lt;= 表示，例如 CCB&lt;=60。</translation></message>
<message><source>This command belongs to another game than this table's.</source>
  <translation>這個指令屬於別的遊戲，本卓用不到。</translation></message>
<message><source>This command has no odds to give.</source>
  <translation>這個指令沒有可計算的機率。</translation></message>
<message><source>This command is for a bot in a chat group, and has no use at the table.</source>
  <translation>這是聊天群組裡給機器人用的指令，卓番沒有這項功能。</translation></message>
<message><source>This command needs a character. Choose one first.</source>
  <translation>此指令需要角色，請先選擇一位。</translation></message>
<message><source>This divides by zero.</source>
  <translation>不能除以零。</translation></message>
<message><source>This file holds no templates.</source>
  <translation>這個檔案裡沒有範本。</translation></message>
<message><source>This file holds {count} characters. The first is taken.</source>
  <translation>此檔案含有{count}個角色，採用第一個。</translation></message>
<message><source>This file is cut short in the middle of a character. Save it again.</source>
  <translation>這個檔案在某個字元的中間被截斷了。請重新儲存。</translation></message>
<message><source>This file is empty.</source>
  <translation>這個檔案是空的。</translation></message>
<message><source>This file is for a game that this Takuban does not know. Update Takuban to open it.</source>
  <translation>此檔案屬於目前卓番不支援的遊戲。請更新卓番。</translation></message>
<message><source>This file is larger than the limit of {limit} MB.</source>
  <translation>檔案超過{limit} MB的上限。</translation></message>
<message><source>This file is not text, or is damaged. Save it again as UTF-8.</source>
  <translation>這個檔案不是文字檔，或已損毀。請以UTF-8重新儲存。</translation></message>
<message><source>This file is older than the sheet here.</source>
  <translation>這個檔案比這裡的角色卡舊。</translation></message>
<message><source>This file nests too deeply, or holds too long a number, to be a ruleset.</source>
  <translation>這個檔案的層次太深或數字太長，無法當作規則檔讀取。</translation></message>
<message><source>This game has no rules for fights.</source>
  <translation>這個遊戲沒有戰鬥規則。</translation></message>
<message><source>This holds for mastering a skill too.</source>
  <translation>精通技能的回復也適用。</translation></message>
<message><source>This is a 7th edition sheet in キャラクター保管所's JSON, whose characteristics cannot be told apart. Copy the character as a CCFOLIA piece, which can be converted.</source>
  <translation>這是キャラクター保管所的第七版JSON，無法分辨各項能力值。複製成CCFOLIA棋子就能轉換。</translation></message>
<message><source>This is a Call of Cthulhu 7th edition sheet, and these rules are 6th edition.</source>
  <translation>這是克蘇魯的呼喚第七版的角色卡，而目前的規則是第六版。</translation></message>
<message><source>This is not a file of NPC templates.</source>
  <translation>這不是NPC範本檔案。</translation></message>
<message><source>This is not a picture that Takuban can read. Use PNG, JPEG, WebP, GIF or BMP.</source>
  <translation>無法讀取這張圖片。請使用PNG、JPEG、WebP、GIF或BMP。</translation></message>
<message><source>This is not a well-formed ruleset file: {reason}</source>
  <translation>規則檔格式有誤：{reason}</translation></message>
<message><source>This is what each investigator's history will say.</source>
  <translation>以下內容將寫入每位探索者的經歷。</translation></message>
<message><source>This is what has changed since last time.</source>
  <translation>以下是和上次不同的地方。</translation></message>
<message><source>This kind of fight has no such action.</source>
  <translation>這種戰鬥沒有這個行動。</translation></message>
<message><source>This loss triggers no insanity.</source>
  <translation>這次減少SAN不會引起發狂。</translation></message>
<message><source>This must be a fixed number, without dice.</source>
  <translation>這裡必須是固定數值，不能有骰子。</translation></message>
<message><source>This needs a waiver: {why}</source>
  <translation>需要特許：{why}</translation></message>
<message><source>This picture is {width}×{height}, past the limit of {limit} megapixels.</source>
  <translation>這張圖片為{width}×{height}，超過{limit}百萬像素的上限。</translation></message>
<message><source>This roll is too large to work out its odds.</source>
  <translation>骰子太多，算不出機率。</translation></message>
<message><source>This ruleset was made by a newer Takuban. Update Takuban to open it.</source>
  <translation>此規則由較新版的卓番製作。請更新卓番。</translation></message>
<message><source>This sheet gives both “{first}” and “{second}”. Remove the wrong one.</source>
  <translation>角色卡上同時寫著「{first}」與「{second}」。請刪掉錯的那一項。</translation></message>
<message><source>This sheet is cut short or damaged: {missing} is missing. Save or copy it again, in full.</source>
  <translation>這張角色卡不完整或已損毀，缺少 {missing}。請重新完整儲存或複製。</translation></message>
<message><source>This sheet is for another game than Call of Cthulhu.</source>
  <translation>這不是《克蘇魯的呼喚》的角色卡。</translation></message>
<message><source>This spell or tome is no longer on the sheet.</source>
  <translation>此咒文或典籍已不在角色卡上。</translation></message>
<message><source>This table plays {game} with no house rules.</source>
  <translation>本卓使用《{game}》，沒有房規。</translation></message>
<message><source>This template…</source>
  <translation>這個範本…</translation></message>
<message><source>This text is longer than the limit of {limit:,} lines.</source>
  <translation>這段文字超過{limit:,}行的上限。</translation></message>
<message><source>This was typed and never entered. Copy what you still need.</source>
  <translation>這些內容已輸入但尚未確認。請複製仍然需要的部分。</translation></message>
<message><source>This weapon is no longer on the sheet.</source>
  <translation>此武器已不在角色卡上。</translation></message>
<message><source>This {format} file is cut short. Save or copy it again, in full.</source>
  <translation>這個{format}檔案不完整。請重新完整儲存或複製。</translation></message>
<message><source>This {format} file is damaged: {reason}</source>
  <translation>這個{format}檔案已損毀：{reason}</translation></message>
<message><source>Those ticked</source>
  <translation>勾選的角色</translation></message>
<message><source>Thrown</source>
  <translation>投擲</translation></message>
<message><source>Tie of initiative</source>
  <translation>先攻相同</translation></message>
<message><source>Time</source><comment>of a log entry</comment>
  <translation>時間</translation></message>
<message><source>Time left</source>
  <translation>剩餘時間</translation></message>
<message><source>Time of day</source>
  <translation>時刻</translation></message>
<message><source>Title</source>
  <translation>標題</translation></message>
<message><source>Title and cast</source>
  <translation>標題與參加者</translation></message>
<message><source>To get a .st string, choose Character → Copy as.</source>
  <translation>想取得 .st 指令，請選「角色 → 複製為」。</translation></message>
<message><source>To indefinite</source>
  <translation>距長期發狂</translation></message>
<message><source>To mend: {count}</source>
  <translation>待修正：{count}</translation></message>
<message><source>To the nearest</source>
  <translation>四捨五入</translation></message>
<message><source>Together</source><comment>two sheets</comment>
  <translation>合併後</translation></message>
<message><source>Token</source>
  <translation>棋子</translation></message>
<message><source>Tome</source>
  <translation>典籍</translation></message>
<message><source>Too few checks to tell</source>
  <translation>檢定太少，還看不出來</translation></message>
<message><source>Too few dice to judge yet. Uneven bars are normal this early.</source>
  <translation>骰子還太少，無法判斷。這個階段高低不一是正常的。</translation></message>
<message><source>Too few faces: a D{sides} is due after the {count} given.</source>
  <translation>點數不夠：已輸入{count}個，還需要一顆D{sides}。</translation></message>
<message><source>Too large</source>
  <translation>無法計算</translation></message>
<message><source>Too low for a specialty</source>
  <translation>等級不足以擁有專業</translation></message>
<message><source>Too many faces: {count} given, {used} needed.</source>
  <translation>點數太多：輸入了{count}個，但只需要{used}個。</translation></message>
<message><source>Total</source>
  <translation>合計</translation></message>
<message><source>Total</source><comment>of dice</comment>
  <translation>總和</translation></message>
<message><source>Total</source><comment>skill points</comment>
  <translation>合計</translation></message>
<message><source>Total to buy characteristics from</source>
  <translation>能力值的總點數</translation></message>
<message><source>Trait</source>
  <translation>特徵</translation></message>
<message><source>Trait</source><comment>of a pool</comment>
  <translation>特性</translation></message>
<message><source>Traits</source>
  <translation>特徵</translation></message>
<message><source>Traits</source><comment>creature</comment>
  <translation>特性</translation></message>
<message><source>Treat</source><comment>combat</comment>
  <translation>治療</translation></message>
<message><source>Treat a wound</source>
  <translation>處理傷口</translation></message>
<message><source>Treating or casting bars dodge and move</source>
  <translation>治療或施法的回合不能迴避和移動</translation></message>
<message><source>Treatment</source>
  <translation>治療</translation></message>
<message><source>Treatment due</source>
  <translation>待治療檢定</translation></message>
<message><source>Treatment, month {month}</source>
  <translation>治療第{month}個月</translation></message>
<message><source>Try a shorter word, or browse the list on the left.</source>
  <translation>試試較短的詞，或瀏覽左側清單。</translation></message>
<message><source>Try the demo</source>
  <translation>試玩範例</translation></message>
<message><source>Turn order</source>
  <translation>行動順序</translation></message>
<message><source>Type +2 to deal this kind of damage, -2 to heal it, or the number of boxes.</source>
  <translation>輸入 +2 造成這類傷害，-2 回復，或直接輸入格數。</translation></message>
<message><source>Type a command, such as 2D6+3.</source>
  <translation>請輸入指令，例如 2D6+3。</translation></message>
<message><source>Type a command, such as Dexterity+Athletics or .ww7.</source>
  <translation>請輸入指令，例如 敏捷+運動 或 .ww7。</translation></message>
<message><source>Type a name first.</source>
  <translation>請先輸入名稱。</translation></message>
<message><source>Type a new value, or a change such as -3 or -1D6.</source>
  <translation>輸入新數值，或 -3、-1D6 這樣的增減。</translation></message>
<message><source>Type a new value, or a change such as -3.</source>
  <translation>輸入新數值，或 -3 這樣的增減量。</translation></message>
<message><source>Type a number to replace the formula.</source>
  <translation>輸入數字可取代公式。</translation></message>
<message><source>Type a number, or dice such as 2D6+6.</source>
  <translation>輸入數字，或 2D6+6 這類骰子。</translation></message>
<message><source>Type a pool to save, then a space and its name</source>
  <translation>輸入要儲存的骰池，空格後寫名稱</translation></message>
<message><source>Type a roll</source>
  <translation>輸入指令</translation></message>
<message><source>Type a roll first, to see its odds.</source>
  <translation>先輸入擲骰指令，就能查看機率。</translation></message>
<message><source>Type an amount first, for the whole team or for one of them.</source>
  <translation>請先替全隊或個別角色填入數量。</translation></message>
<message><source>Type here to add a feat</source>
  <translation>輸入名稱即可新增專長</translation></message>
<message><source>Type here to add a language</source>
  <translation>輸入名稱即可新增語言</translation></message>
<message><source>Type here to add a modifier</source>
  <translation>輸入名稱即可新增加值</translation></message>
<message><source>Type here to add a power or bloodline</source>
  <translation>輸入名稱即可新增能力或血統</translation></message>
<message><source>Type here to add a specialty</source>
  <translation>輸入名稱即可新增專業</translation></message>
<message><source>Type here to add a trait</source>
  <translation>輸入名稱即可新增角色特性</translation></message>
<message><source>Type here to add a weapon</source>
  <translation>輸入名稱即可新增武器</translation></message>
<message><source>Type here to add an energy pool</source>
  <translation>輸入名稱即可新增能量池</translation></message>
<message><source>Type here to add an item</source>
  <translation>輸入名稱即可新增物品</translation></message>
<message><source>Type here what was gained or bought</source>
  <translation>在此輸入獲得或兌換的內容</translation></message>
<message><source>Type it and press Enter. It applies to everyone who is ticked.</source>
  <translation>輸入後按Enter，套用到所有勾選的角色。</translation></message>
<message><source>Typed by hand. Empty it to use the formula.</source>
  <translation>手動填寫的值，清空就恢復公式。</translation></message>
<message><source>Typically</source>
  <translation>平均</translation></message>
<message><source>Udonarium piece</source>
  <translation>Udonarium棋子</translation></message>
<message><source>Unarmed</source>
  <translation>空手</translation></message>
<message><source>Unconscious</source>
  <translation>昏迷</translation></message>
<message><source>Unconscious at HP up to</source>
  <translation>直接昏迷的HP</translation></message>
<message><source>Under these rules only the KP gives marks.</source>
  <translation>本規則下只由KP給予標記。</translation></message>
<message><source>Under {minimum}</source>
  <translation>未滿{minimum}歲</translation></message>
<message><source>Undo</source>
  <translation>復原</translation></message>
<message><source>Undo {what}</source>
  <translation>復原：{what}</translation></message>
<message><source>Undone</source>
  <translation>已復原</translation></message>
<message><source>Undone: {what}</source>
  <translation>已復原：{what}</translation></message>
<message><source>Unhurt</source>
  <translation>不需回復</translation></message>
<message><source>Unit of income</source>
  <translation>收入單位</translation></message>
<message><source>Unit of time</source>
  <translation>時間單位</translation></message>
<message><source>University students may pass years</source>
  <translation>開放大學生成長</translation></message>
<message><source>University year</source>
  <translation>大學的一年</translation></message>
<message><source>University years</source>
  <translation>大學生成長</translation></message>
<message><source>University, year {number}</source>
  <translation>大學生成長第{number}年</translation></message>
<message><source>Unluckier than usual</source>
  <translation>手氣很背</translation></message>
<message><source>Unnamed</source>
  <translation>未命名</translation></message>
<message><source>Unopposed</source>
  <translation>無對抗</translation></message>
<message><source>Unpin</source>
  <translation>取消釘選</translation></message>
<message><source>Unspent points are not kept.</source>
  <translation>沒用完的點數不會保留。</translation></message>
<message><source>Until healed</source>
  <translation>直到痊癒</translation></message>
<message><source>Untitled</source>
  <translation>無標題</translation></message>
<message><source>Untitled campaign</source>
  <translation>未命名的團</translation></message>
<message><source>Untrained mental skill</source>
  <translation>未受訓的心智技能</translation></message>
<message><source>Untrained physical skill</source>
  <translation>未受訓的生理技能</translation></message>
<message><source>Untrained social skill</source>
  <translation>未受訓的互動技能</translation></message>
<message><source>Untreated wounds</source>
  <translation>未處理的傷口</translation></message>
<message><source>Unusually uneven: fair dice stray this far less than one time in a hundred.</source>
  <translation>分布異常不均：公正的骰子偏成這樣的機率不到百分之一。</translation></message>
<message><source>Up</source>
  <translation>無條件進位</translation></message>
<message><source>Up to {limit} characters can be imported at once.</source>
  <translation>一次最多可匯入{limit}張角色卡。</translation></message>
<message><source>Update</source>
  <translation>更新</translation></message>
<message><source>Update the rules of {name}?</source>
  <translation>要更新「{name}」的規則嗎？</translation></message>
<message><source>Use</source>
  <translation>使用</translation></message>
<message><source>Use a skill</source>
  <translation>使用技能</translation></message>
<message><source>Use as the portrait</source>
  <translation>設為頭像</translation></message>
<message><source>Used for a target with none of its own. The KP can change it on the card.</source>
  <translation>用於沒有個別設定的目標，KP可以在擲骰紀錄上更改。</translation></message>
<message><source>Used for a thrown weapon with no range of its own.</source>
  <translation>用於沒有設定射程的投擲武器。</translation></message>
<message><source>Used only when Mythos is added to a SAN check.</source>
  <translation>僅在SANC加上克蘇魯神話時使用。</translation></message>
<message><source>Used only when combat has its own criticals and fumbles.</source>
  <translation>僅在戰鬥中另訂範圍時使用。</translation></message>
<message><source>Used only when first-aid kits help.</source>
  <translation>僅在急救箱有加成時使用。</translation></message>
<message><source>Used when a characteristic is rolled with no multiplier of its own.</source>
  <translation>能力值檢定未指定倍率時使用。</translation></message>
<message><source>Used when ranges are measured in cells.</source>
  <translation>以格計算射程時使用。</translation></message>
<message><source>Used when ranges are measured in cells. A longer range than any here reaches the whole map.</source>
  <translation>以格計算射程時使用。比每一列都長的射程可達整張地圖。</translation></message>
<message><source>Used when ranges are measured in metres. In cells, point-blank is the shooter's own cell.</source>
  <translation>以公尺計算射程時使用。以格計算時，同一格就是零距離。</translation></message>
<message><source>Used when the KP counts the weeks after a scenario instead of healing everyone fully.</source>
  <translation>劇本結束後不完全回復、改以週數計算時使用。</translation></message>
<message><source>Usual SAN reward</source>
  <translation>預設SAN獎勵</translation></message>
<message><source>Usual extra damage to the head</source>
  <translation>頭部的預設額外傷害</translation></message>
<message><source>Value</source><comment>of a roll</comment>
  <translation>數值</translation></message>
<message><source>Version</source><comment>of the log</comment>
  <translation>版本</translation></message>
<message><source>Vice</source>
  <translation>惡德</translation></message>
<message><source>Vices</source>
  <translation>惡德</translation></message>
<message><source>Vices and traits can give willpower again.</source>
  <translation>惡德與角色特性可再次回復意志。</translation></message>
<message><source>Virtue</source>
  <translation>美德</translation></message>
<message><source>Virtue and vice</source>
  <translation>美德與惡德</translation></message>
<message><source>Virtues</source>
  <translation>美德</translation></message>
<message><source>Wait</source><comment>combat</comment>
  <translation>待機</translation></message>
<message><source>Waive</source>
  <translation>特許</translation></message>
<message><source>Waive and declare</source>
  <translation>特許並宣告</translation></message>
<message><source>Waive and do it</source>
  <translation>特許並執行</translation></message>
<message><source>Waived</source>
  <translation>已特許</translation></message>
<message><source>Waived at another table: {note}</source>
  <translation>已在其他團獲得特許：{note}</translation></message>
<message><source>Waived: {what}</source><comment>fight</comment>
  <translation>已特許：{what}</translation></message>
<message><source>Waivers are given in a campaign, not in a player's library.</source>
  <translation>只有KP能在團裡給予特許，「我的角色卡」裡不行。</translation></message>
<message><source>Waivers in the file that this campaign has not given do not count: {count}</source>
  <translation>檔案裡有{count}項特許不是本團給的，不予採計。</translation></message>
<message><source>Waive…</source>
  <translation>特許…</translation></message>
<message><source>Wall in the way</source>
  <translation>有牆阻擋</translation></message>
<message><source>Walls</source>
  <translation>牆</translation></message>
<message><source>Ward Thirteen</source>
  <translation>第十三病房</translation></message>
<message><source>Wealth</source>
  <translation>資產</translation></message>
<message><source>Wealth roll</source>
  <translation>資產擲骰</translation></message>
<message><source>Weapon</source>
  <translation>武器</translation></message>
<message><source>Weapon</source><comment>combat</comment>
  <translation>武器</translation></message>
<message><source>Weapon in hand</source>
  <translation>手上的武器</translation></message>
<message><source>Weapons</source>
  <translation>武器</translation></message>
<message><source>Weapons</source><comment>skill category</comment>
  <translation>武器</translation></message>
<message><source>Web page (HTML)</source>
  <translation>網頁（HTML）</translation></message>
<message><source>Weeks of rest</source>
  <translation>休養週數</translation></message>
<message><source>Weeks of rest: {count}</source>
  <translation>休養{count}週</translation></message>
<message><source>What a skill gains when the growth roll is over its value.</source>
  <translation>成長檢定的點數高於技能值時的增加量。</translation></message>
<message><source>What came in</source>
  <translation>匯入結果</translation></message>
<message><source>What changes</source>
  <translation>變更內容</translation></message>
<message><source>What differs</source>
  <translation>所有修改</translation></message>
<message><source>What each point of difference adds. Within one step of 0 or 100, nothing is rolled.</source>
  <translation>每差1點增加的成功率。距0或100不足一級時不擲骰。</translation></message>
<message><source>What each rolls, and the most damage that it can do. “requirement” is a bow's Strength.</source>
  <translation>各方式的判定與傷害上限。「requirement」是弓的力量需求。</translation></message>
<message><source>What spending one willpower adds to an action.</source>
  <translation>花費1點意志替行動增加的骰數。</translation></message>
<message><source>What the arm holds</source>
  <translation>手上的物品</translation></message>
<message><source>What the highest interest skill and the two kinds of reason are measured against.</source>
  <translation>興趣技能上限與兩種理由以什麼為準。</translation></message>
<message><source>What this was meant for is no longer in the campaign.</source>
  <translation>操作對象已不在這個團裡。</translation></message>
<message><source>What you were last typing is back in its field.</source>
  <translation>上次正在輸入的內容已放回原本的欄位。</translation></message>
<message><source>What you were typing</source>
  <translation>上次正在輸入的內容</translation></message>
<message><source>When it counts</source>
  <translation>觸發條件</translation></message>
<message><source>When off, a SAN check only succeeds or fails.</source>
  <translation>關閉時，SANC只分成功與失敗。</translation></message>
<message><source>When off, a character gains from only one trait in a scene.</source>
  <translation>關閉時，角色每個場景只能靠一個特性回復意志。</translation></message>
<message><source>When off, a character who is secretly a criminal needs a waiver.</source>
  <translation>關閉時，裏身分為犯罪者的角色需要特許。</translation></message>
<message><source>When off, a roll in the critical range always succeeds, and one in the fumble range always fails.</source>
  <translation>關閉後，落在大成功範圍必定成功，落在大失敗範圍必定失敗。</translation></message>
<message><source>When off, an occupation that is not on the list needs a waiver.</source>
  <translation>關閉時，職業表外的職業需要特許。</translation></message>
<message><source>When off, each declared dodge or parry answers one attack.</source>
  <translation>關閉時，宣告的迴避或格擋各只能應對一次攻擊。</translation></message>
<message><source>When off, marks add up, and each is a growth roll of its own.</source>
  <translation>關閉時標記會累計，每個標記各進行一次成長檢定。</translation></message>
<message><source>When off, point-blank multiplies the chance after a burst has raised it.</source>
  <translation>關閉時，先加上連射加值，再乘以零距離的倍數。</translation></message>
<message><source>When off, the most that one check takes is the limit minus 1.</source>
  <translation>關閉時，單次最多減少上限減1。</translation></message>
<message><source>When off, they succeed like any other die.</source>
  <translation>關閉後，依一般骰子計算成功。</translation></message>
<message><source>When on, rolls in combat use the two numbers below.</source>
  <translation>開啟後，戰鬥中的檢定使用下面兩個數值。</translation></message>
<message><source>Where a very low roll is a special success.</source>
  <translation>在哪些場合，點數夠低就算特殊成功（Special）。</translation></message>
<message><source>Where to</source>
  <translation>目的地</translation></message>
<message><source>Whether one skill may take both kinds of points.</source>
  <translation>同一技能是否可以同時使用兩種點數。</translation></message>
<message><source>Which dice</source>
  <translation>骰子類別</translation></message>
<message><source>Which of the rules of age apply to a new character.</source>
  <translation>新角色適用哪些年齡規則。</translation></message>
<message><source>Which rules does your table play by?</source>
  <translation>你們的團採用哪套規則？</translation></message>
<message><source>Which {skill}?</source>
  <translation>哪一項{skill}？</translation></message>
<message><source>Who rolled</source>
  <translation>擲骰者</translation></message>
<message><source>Whoever dodges cannot attack</source>
  <translation>迴避的人不能攻擊</translation></message>
<message><source>Whoever is chosen in the list of characters rolls. Rename them at the top of their sheet.</source>
  <translation>角色清單選到誰，就是誰擲骰。要改名，請到角色卡最上方。</translation></message>
<message><source>Whole team</source>
  <translation>全隊每人</translation></message>
<message><source>Whose rolls</source>
  <translation>顯示誰的擲骰</translation></message>
<message><source>Whose words, which, and what do they want to know?</source>
  <translation>針對誰的哪句話，想知道什麼？</translation></message>
<message><source>Why is this allowed?</source>
  <translation>特許的理由</translation></message>
<message><source>Why? (optional)</source>
  <translation>理由（選填）</translation></message>
<message><source>Willpower</source>
  <translation>意志</translation></message>
<message><source>Willpower comes back through</source>
  <translation>意志的回復方式</translation></message>
<message><source>Willpower for a vice</source>
  <translation>惡德回復的意志</translation></message>
<message><source>Willpower for a virtue</source>
  <translation>美德回復的意志</translation></message>
<message><source>Willpower for dice</source>
  <translation>用意志加DP</translation></message>
<message><source>With a first-aid kit</source>
  <translation>使用急救箱</translation></message>
<message><source>With a kit, the healer chooses each time between a better chance and better healing.</source>
  <translation>有急救箱時，每次可選擇提高成功率或回復量。</translation></message>
<message><source>With a kit: chance +{bonus}</source>
  <translation>用急救箱：成功率 +{bonus}</translation></message>
<message><source>With a kit: heal {dice}</source>
  <translation>用急救箱：回復 {dice}</translation></message>
<message><source>With declared action points</source>
  <translation>宣告行動點數</translation></message>
<message><source>With its added dice this passes the limit of {limit:,} dice.</source>
  <translation>連同加骰，超過了{limit:,}顆骰子的上限。</translation></message>
<message><source>With martial arts, the attack's dice are</source>
  <translation>武藝成功時的傷害骰</translation></message>
<message><source>With no intact box and any aggravated one, this many turn aggravated until treated.</source>
  <translation>沒有完好的格又帶有惡性傷時，每回合有這麼多格轉為惡性，直到獲得救治。</translation></message>
<message><source>With no occupation from the list, any skill is taken for an occupation skill.</source>
  <translation>職業不在職業表中，因此任何技能都視為職業技能。</translation></message>
<message><source>With no text, the question is put away as answered aloud.</source>
  <translation>留空則視為已口頭回答，並收起問題。</translation></message>
<message><source>With one action each</source>
  <translation>每人行動一次</translation></message>
<message><source>With one action each. A detachable magazine takes one round.</source>
  <translation>用於每人行動一次時。可拆式彈匣需一回合更換。</translation></message>
<message><source>With one action each. When off, a fighter may move and then act.</source>
  <translation>用於每人行動一次時。關閉時可以先移動再行動。</translation></message>
<message><source>With one action each: how far a fighter can go in a round.</source>
  <translation>每人行動一次時，一回合能移動的距離。</translation></message>
<message><source>With one action each: how many hits a fighter may try to dodge.</source>
  <translation>每人行動一次時，可以嘗試迴避的次數。</translation></message>
<message><source>With one action each: how many hits a fighter may try to parry.</source>
  <translation>每人行動一次時，可以嘗試格擋的次數。</translation></message>
<message><source>With so few hit points a character is unconscious, with no roll.</source>
  <translation>HP降到這個數值以下，不必檢定就直接昏迷。</translation></message>
<message><source>With traits, a virtue or vice that is on the sheet counts as one more trait.</source>
  <translation>採用角色特性時，卡上的美德或惡德也算一個特性。</translation></message>
<message><source>Withdraw</source>
  <translation>收回</translation></message>
<message><source>Without secret rolls, hidden characters, or the chances and HP of NPCs.</source>
  <translation>不含暗骰、隱藏的角色，以及NPC的成功率與HP。</translation></message>
<message><source>Worked out from the attributes.</source>
  <translation>由屬性計算而得。</translation></message>
<message><source>Worked out from the characteristics, before age changes them.</source>
  <translation>依年齡調整前的能力值計算。</translation></message>
<message><source>Worked out from the characteristics. U after a division rounds up.</source>
  <translation>由能力值計算而得。除法後加 U 表示無條件進位。</translation></message>
<message><source>Working</source>
  <translation>計算過程</translation></message>
<message><source>Working out the odds…</source>
  <translation>正在計算機率…</translation></message>
<message><source>Wounded</source>
  <translation>受傷</translation></message>
<message><source>Wounds</source>
  <translation>傷勢</translation></message>
<message><source>Wounds and fights</source>
  <translation>傷害與戰鬥</translation></message>
<message><source>Wounds and healing</source>
  <translation>傷害與治療</translation></message>
<message><source>Wounds not yet treated: {count}</source>
  <translation>未處理的傷口：{count}</translation></message>
<message><source>Write a modifier as +2, -1 or ×2, not “{text}”. It can add {most:,} at most.</source>
  <translation>加值請寫成 +2、-1 或 ×2，而不是「{text}」。最多可加{most:,}。</translation></message>
<message><source>Write damage as 3B, 2L or 1A, or several together, not “{text}”.</source>
  <translation>傷害請寫成 3B、2L、1A 或其組合，而不是「{text}」。</translation></message>
<message><source>Write its price into the ledger, in reward points</source>
  <translation>把價格以獎勵點記入收支</translation></message>
<message><source>Write side plots as 1D, -1C or a plain number, not “{text}”.</source>
  <translation>支線劇情請寫成 1D、-1C 或單純的數字，而不是「{text}」。</translation></message>
<message><source>Write the background below, then finish. Everything can still be changed afterwards.</source>
  <translation>在下方寫好背景後按「完成」，之後每一項都還能修改。</translation></message>
<message><source>Write what is spent with a minus. A side plot can have a grade, as in 1D or -1C.</source>
  <translation>支出請寫負數。支線劇情可註明等級，例如 1D 或 -1C。</translation></message>
<message><source>Written after the amount.</source>
  <translation>寫在金額之後。</translation></message>
<message><source>Yearly income</source>
  <translation>年收入</translation></message>
<message><source>Yearly income: {amount}</source>
  <translation>年收入：{amount}</translation></message>
<message><source>Years</source>
  <translation>年數</translation></message>
<message><source>Years for each point of EDU</source>
  <translation>EDU每加1所需年數</translation></message>
<message><source>Years for each point of decline</source>
  <translation>每衰退1點的年數</translation></message>
<message><source>Yes</source>
  <translation>是</translation></message>
<message><source>You do not have permission, or another program has it open.</source>
  <translation>沒有權限，或是其他程式正在使用。</translation></message>
<message><source>Youngest age without the KP's consent</source>
  <translation>不需KP同意的最低年齡</translation></message>
<message><source>Your answer, for all to see</source>
  <translation>你的回答（公開）</translation></message>
<message><source>Your changes from before Takuban stopped are back.</source>
  <translation>已找回卓番中斷前的修改。</translation></message>
<message><source>Zone {number}</source>
  <translation>區域{number}</translation></message>
<message><source>Zones</source>
  <translation>區域</translation></message>
<message><source>Zoom in</source>
  <translation>放大</translation></message>
<message><source>Zoom out</source>
  <translation>縮小</translation></message>
<message><source>a built-in ruleset or a ruleset file</source>
  <translation>內建規則或規則檔</translation></message>
<message><source>a campaign, a ruleset or a character</source>
  <translation>團、規則或角色卡</translation></message>
<message><source>a character, in any format that the app imports</source>
  <translation>任何可匯入格式的角色卡</translation></message>
<message><source>a file's changes were joined with those made here</source>
  <translation>已合併檔案與這裡的變更</translation></message>
<message><source>a formula of dice, numbers and {names}</source>
  <translation>由骰子、數字與{names}組成的公式</translation></message>
<message><source>a formula of numbers and {names}, without dice</source>
  <translation>由數字與{names}組成、不含骰子的公式</translation></message>
<message><source>a list of any of {choices}</source>
  <translation>從 {choices} 中選取的清單</translation></message>
<message><source>a list of texts</source>
  <translation>文字清單</translation></message>
<message><source>a number</source>
  <translation>數字</translation></message>
<message><source>a reason for interest above {limit}</source>
  <translation>興趣技能超過{limit}需習得理由</translation></message>
<message><source>a table with one section for each row</source>
  <translation>每列一節的表</translation></message>
<message><source>a text, or a text for each of {languages}</source>
  <translation>一段文字，或{languages}各一段</translation></message>
<message><source>a whole number from {low} to {high}</source>
  <translation>{low}到{high}的整數</translation></message>
<message><source>an id from the table {table}</source>
  <translation>表 {table} 中的ID</translation></message>
<message><source>and {count} more</source>
  <translation>另有{count}項</translation></message>
<message><source>answer in JSON</source>
  <translation>以JSON輸出</translation></message>
<message><source>answer to Psychology</source>
  <translation>心理學的回答</translation></message>
<message><source>anything that the dice tray takes</source>
  <translation>骰盤能接受的任何指令</translation></message>
<message><source>archiving of {name}</source>
  <translation>封存{name}</translation></message>
<message><source>argument {name}: {reason}</source>
  <translation>參數 {name}：{reason}</translation></message>
<message><source>arrival of {names}</source>
  <translation>{names}登場</translation></message>
<message><source>avg {mean}</source>
  <translation>期望值 {mean}</translation></message>
<message><source>beginning of the film</source>
  <translation>開始影片</translation></message>
<message><source>beginning of the scenario</source>
  <translation>開始劇本</translation></message>
<message><source>change of rules</source>
  <translation>修改規則</translation></message>
<message><source>change of the roster's order</source>
  <translation>調整角色順序</translation></message>
<message><source>change to the film</source>
  <translation>修改影片</translation></message>
<message><source>change to the health boxes</source>
  <translation>生命格的變動</translation></message>
<message><source>change to the scenario</source>
  <translation>變更劇本</translation></message>
<message><source>change to {what}</source>
  <translation>修改{what}</translation></message>
<message><source>changed</source><comment>two sheets</comment>
  <translation>有變更</translation></message>
<message><source>convert a 7th edition character</source>
  <translation>轉換第七版的角色卡</translation></message>
<message><source>copy of {name}</source>
  <translation>建立{name}的副本</translation></message>
<message><source>creation finished</source>
  <translation>創角完成</translation></message>
<message><source>creation is finished</source>
  <translation>創角完成</translation></message>
<message><source>creation is open again</source>
  <translation>重新開放創角</translation></message>
<message><source>days</source>
  <translation>天</translation></message>
<message><source>declares {what}</source>
  <translation>宣告「{what}」</translation></message>
<message><source>dice or a number, such as 2D6+6</source>
  <translation>骰子或數字，例如 2D6+6</translation></message>
<message><source>e.g. {example}</source>
  <translation>例：{example}</translation></message>
<message><source>emptying of the bin</source>
  <translation>清空垃圾桶</translation></message>
<message><source>end of the film</source>
  <translation>結束影片</translation></message>
<message><source>end of the scenario</source>
  <translation>結束劇本</translation></message>
<message><source>expected one argument</source>
  <translation>請指定一個值</translation></message>
<message><source>health, willpower and energy are restored</source>
  <translation>生命、意志和能量已補滿</translation></message>
<message><source>hours</source>
  <translation>小時</translation></message>
<message><source>import of templates</source>
  <translation>匯入範本</translation></message>
<message><source>import of {names}</source>
  <translation>匯入{names}</translation></message>
<message><source>in a PDF, include what only the KP may see</source>
  <translation>在PDF中包含只有KP能看的內容</translation></message>
<message><source>indefinite at {san}</source>
  <translation>降至{san}則長期發狂</translation></message>
<message><source>interest up to {limit}</source>
  <translation>興趣技能上限 {limit}</translation></message>
<message><source>invalid choice: {value} (choose from {choices})</source>
  <translation>不能使用 {value}（可用的有：{choices}）</translation></message>
<message><source>invalid value: {value}</source>
  <translation>{value} 不是有效的值</translation></message>
<message><source>joins the fight</source>
  <translation>加入戰鬥</translation></message>
<message><source>leaves the fight</source>
  <translation>離開戰鬥</translation></message>
<message><source>minutes</source>
  <translation>分鐘</translation></message>
<message><source>move of {names}</source>
  <translation>移動{names}</translation></message>
<message><source>new character</source>
  <translation>新增角色</translation></message>
<message><source>new map</source>
  <translation>新增地圖</translation></message>
<message><source>new note</source>
  <translation>新增筆記</translation></message>
<message><source>new template {name}</source>
  <translation>新增範本「{name}」</translation></message>
<message><source>no action</source>
  <translation>不行動</translation></message>
<message><source>not allowed with argument {name}</source>
  <translation>不能和 {name} 一起使用</translation></message>
<message><source>off</source><comment>fight</comment>
  <translation>關閉</translation></message>
<message><source>on</source><comment>fight</comment>
  <translation>開啟</translation></message>
<message><source>one kind of points to a skill</source>
  <translation>不可混點</translation></message>
<message><source>one of {choices}</source>
  <translation>{choices} 其中之一</translation></message>
<message><source>options</source>
  <translation>選項</translation></message>
<message><source>parent can lead through {limit} files at most.</source>
  <translation>parent 最多只能串聯 {limit} 個檔案。</translation></message>
<message><source>parent leads in a circle ({loop}), but must end at one of {ids}.</source>
  <translation>parent 形成了循環（{loop}），最後必須是 {ids} 其中之一。</translation></message>
<message><source>parent must be one of {ids}, or a ruleset file beside this one.</source>
  <translation>parent 必須是 {ids} 其中之一，或同一資料夾裡的規則檔。</translation></message>
<message><source>passes</source><comment>fight</comment>
  <translation>略過行動</translation></message>
<message><source>passing of {time}</source>
  <translation>時間經過{time}</translation></message>
<message><source>placing of {names}</source>
  <translation>放置{names}</translation></message>
<message><source>positional arguments</source>
  <translation>參數</translation></message>
<message><source>real dice, in the order rolled</source>
  <translation>實體骰的點數，依擲出順序</translation></message>
<message><source>refill</source>
  <translation>補滿</translation></message>
<message><source>removal of {name}</source>
  <translation>移除{name}</translation></message>
<message><source>return of {name}</source>
  <translation>還原{name}</translation></message>
<message><source>reveal of a secret roll</source>
  <translation>公開暗骰</translation></message>
<message><source>roll of {what}</source>
  <translation>擲骰（{what}）</translation></message>
<message><source>roll the same every time</source>
  <translation>每次擲出相同結果</translation></message>
<message><source>rounds</source>
  <translation>回合</translation></message>
<message><source>show the version and exit</source>
  <translation>顯示版本後結束</translation></message>
<message><source>show this help message and exit</source>
  <translation>顯示這份說明後結束</translation></message>
<message><source>spends a willpower to stay awake</source>
  <translation>花費1點意志保持清醒</translation></message>
<message><source>takes no value, but was given {value}</source>
  <translation>不需要值，卻指定了 {value}</translation></message>
<message><source>taking {names} off the map</source>
  <translation>將{names}移出地圖</translation></message>
<message><source>the bleeding has stopped</source>
  <translation>傷勢已穩定</translation></message>
<message><source>the character who rolls</source>
  <translation>擲骰的角色</translation></message>
<message><source>the file to write</source>
  <translation>要寫入的檔案</translation></message>
<message><source>the following arguments are required: {names}</source>
  <translation>缺少必要的參數：{names}</translation></message>
<message><source>the format to write</source>
  <translation>匯出的格式</translation></message>
<message><source>the language, in place of the system's</source>
  <translation>要使用的語言（預設依系統設定）</translation></message>
<message><source>the lowest of ({of})</source>
  <translation>（{of}）中的最低值</translation></message>
<message><source>the sheet here was kept in place of a file's</source>
  <translation>未採用檔案，保留原本的角色卡</translation></message>
<message><source>the sheet was updated from a file</source>
  <translation>已用檔案更新角色卡</translation></message>
<message><source>true or false</source>
  <translation>true 或 false</translation></message>
<message><source>unrecognized arguments: {names}</source>
  <translation>無法辨識的參數：{names}</translation></message>
<message><source>usage:</source>
  <translation>用法：</translation></message>
<message><source>uses {what}</source>
  <translation>使用{what}</translation></message>
<message><source>vs {name}</source>
  <translation>對抗 {name}</translation></message>
<message><source>waived: {what}. “{note}”</source>
  <translation>特許{what}。「{note}」</translation></message>
<message><source>waiver of {what}</source>
  <translation>特許{what}</translation></message>
<message><source>waiver withdrawn: {what}</source>
  <translation>收回特許：{what}</translation></message>
<message><source>where campaigns and preferences are kept</source>
  <translation>存放團與偏好設定的位置</translation></message>
<message><source>withdrawal of the waiver of {what}</source>
  <translation>收回對{what}的特許</translation></message>
<message><source>{action}: none left in this round</source>
  <translation>本回合的{action}已用完</translation></message>
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{chance} each</source>
  <translation>各 {chance}</translation></message>
<message><source>{command}
Right-click to unpin.</source>
  <translation>{command}
按右鍵可取消釘選。</translation></message>
<message><source>{condition} ({left} left)</source>
  <translation>{condition}（還剩{left}）</translation></message>
<message><source>{condition} has ended</source>
  <translation>{condition}已解除</translation></message>
<message><source>{cost} AP a cartridge</source>
  <translation>每發{cost} AP</translation></message>
<message><source>{count} AP</source>
  <translation>{count} AP</translation></message>
<message><source>{count} MP short</source>
  <translation>MP不足{count}點</translation></message>
<message><source>{count} against the rules</source>
  <translation>{count}項不符規則</translation></message>
<message><source>{count} attacks a round</source>
  <translation>每回合攻擊{count}次</translation></message>
<message><source>{count} cells</source>
  <translation>{count}格</translation></message>
<message><source>{count} characters were added.</source>
  <translation>已加入{count}名角色。</translation></message>
<message><source>{count} days</source>
  <translation>{count}天</translation></message>
<message><source>{count} h</source>
  <translation>{count}小時</translation></message>
<message><source>{count} intact</source>
  <translation>完好{count}</translation></message>
<message><source>{count} m</source>
  <translation>{count}公尺</translation></message>
<message><source>{count} min</source>
  <translation>{count}分鐘</translation></message>
<message><source>{count} months</source>
  <translation>{count}個月</translation></message>
<message><source>{count} not checked</source>
  <translation>{count}項無法檢查</translation></message>
<message><source>{count} of {shots} shots hit</source>
  <translation>{shots}發命中{count}發</translation></message>
<message><source>{count} of {total} succeeded</source>
  <translation>{total}次中有{count}次成功</translation></message>
<message><source>{count} over</source>
  <translation>超出{count}點</translation></message>
<message><source>{count} rounds</source>
  <translation>{count}回合</translation></message>
<message><source>{count} ticked</source>
  <translation>已選{count}人</translation></message>
<message><source>{count} too many</source>
  <translation>超出{count}</translation></message>
<message><source>{count} waived</source>
  <translation>{count}項已特許</translation></message>
<message><source>{count} {kind}</source><comment>damage</comment>
  <translation>{count}點{kind}</translation></message>
<message><source>{dice} needs one face for each die: {needed}, not {count}.</source>
  <translation>{dice}需要{needed}個點數，而不是{count}個。</translation></message>
<message><source>{faces}: seen {seen}, expected {expected}</source>
  <translation>{faces}：{seen}次（期望值 {expected}）</translation></message>
<message><source>{face} against SAN {san}: {grade}</source>
  <translation>SAN {san}，擲出 {face}：{grade}</translation></message>
<message><source>{face}-again</source>
  <translation>{face}加骰</translation></message>
<message><source>{first} and {second} swapped</source>
  <translation>互換{first}與{second}</translation></message>
<message><source>{heading} (continued)</source>
  <translation>{heading}（續）</translation></message>
<message><source>{key} can hold {limit:,} entries at most.</source>
  <translation>{key} 最多只能有 {limit:,} 項。</translation></message>
<message><source>{key} has a colon in its id, which only a specialisation may have.</source>
  <translation>{key} 的 ID 含有冒號，冒號只能用來標示專門領域。</translation></message>
<message><source>{key} has a row with an empty id.</source>
  <translation>{key} 中有一列的 ID 是空的。</translation></message>
<message><source>{key} is a new row, and needs a name. Did you mean {close}?</source>
  <translation>{key} 是新的一列，需要填寫 name。是不是要寫 {close}？</translation></message>
<message><source>{key} is {value}, but must be below {other}, which is {limit}.</source>
  <translation>{key} 為 {value}，但必須小於 {other}（{limit}）。</translation></message>
<message><source>{key} is {value}, but must be {expected}.</source>
  <translation>{key} 為 {value}，但必須是{expected}。</translation></message>
<message><source>{key} is {value}, which divides by zero.</source>
  <translation>{key} 為 {value}，但不能除以零。</translation></message>
<message><source>{key} must be a heading, written [{key}], with settings under it.</source>
  <translation>{key} 是區段標題，請寫成 [{key}]，再把設定寫在它下面。</translation></message>
<message><source>{key} must have exactly these rows: {ids}.</source>
  <translation>{key} 必須剛好包含這些列：{ids}。</translation></message>
<message><source>{key} must list whole numbers.</source>
  <translation>{key}必須列出整數。</translation></message>
<message><source>{key} must not be empty.</source>
  <translation>{key} 不能留空。</translation></message>
<message><source>{key} names “{name}”, which is no row of {table}.</source>
  <translation>{key} 中的「{name}」不在 {table} 裡。</translation></message>
<message><source>{key} names “{name}”, which is no row of {table}. Did you mean {close}?</source>
  <translation>{key} 中的「{name}」不在 {table} 裡。是不是要寫 {close}？</translation></message>
<message><source>{key} should be a list.</source>
  <translation>{key} 應該是清單。</translation></message>
<message><source>{kind}: length</source>
  <translation>{kind}時間</translation></message>
<message><source>{kind}: symptom</source>
  <translation>{kind}症狀</translation></message>
<message><source>{kind}: {symptom}, for {length}</source>
  <translation>{kind}：{symptom}，持續{length}</translation></message>
<message><source>{label} should be a whole number, but is “{text}”.</source>
  <translation>{label}應該是整數，卻是「{text}」。</translation></message>
<message><source>{lost} lost in all since SAN {baseline}; {bearable} is indefinite insanity</source>
  <translation>從SAN {baseline}起已累計減少{lost}點，達{bearable}點就會長期發狂</translation></message>
<message><source>{lost} lost since SAN {baseline}.</source>
  <translation>從SAN {baseline}起已累計減少{lost}點。</translation></message>
<message><source>{low} cannot be more than {high}.</source>
  <translation>{low}不能大於{high}。</translation></message>
<message><source>{metres} m</source>
  <translation>{metres}公尺</translation></message>
<message><source>{name} (copy)</source>
  <translation>{name}（副本）</translation></message>
<message><source>{name} (list)</source>
  <translation>{name}清單</translation></message>
<message><source>{name} (new)</source>
  <translation>{name}（新增）</translation></message>
<message><source>{name} (returned)</source>
  <translation>{name}（發還）</translation></message>
<message><source>{name} already exists.</source>
  <translation>「{name}」已經存在。</translation></message>
<message><source>{name} cannot be read or written: {reason}</source>
  <translation>無法讀寫「{name}」：{reason}</translation></message>
<message><source>{name} cannot be written. Move it to a folder that you can write to.</source>
  <translation>無法寫入「{name}」。請把它移到可以寫入的資料夾。</translation></message>
<message><source>{name} costs {cost} energy, and only {left} is left.</source>
  <translation>{name}需要{cost}點能量，但只剩{left}點。</translation></message>
<message><source>{name} has +{gained} for age, but the rules give +{allowed}.</source>
  <translation>{name}因年齡+{gained}，但規則只給+{allowed}。</translation></message>
<message><source>{name} has changed by {change} since creation.</source>
  <translation>{name}在創角後有變動（{change}）。</translation></message>
<message><source>{name} has gone from its place, so nothing more is saved. Put its drive back and open it again, or save a copy.</source>
  <translation>「{name}」已不在原本的位置，無法繼續儲存。請接回儲存裝置後重新開啟，或另存副本。</translation></message>
<message><source>{name} has had that willpower already.</source>
  <translation>{name}已經用它回復過意志了。</translation></message>
<message><source>{name} has had this already. Undo it to do it again.</source>
  <translation>{name}已經結算過了。要重來請先復原。</translation></message>
<message><source>{name} has no HP yet. Give it a value on the sheet.</source>
  <translation>{name}還沒有HP，請在角色卡上填寫。</translation></message>
<message><source>{name} has no SAN yet. Give it a value on the sheet.</source>
  <translation>{name}還沒有SAN，請在角色卡上填寫。</translation></message>
<message><source>{name} has no insanity to treat</source>
  <translation>{name}沒有需要治療的發狂症狀</translation></message>
<message><source>{name} has no insanity to treat.</source>
  <translation>{name}沒有需要治療的發狂症狀。</translation></message>
<message><source>{name} has no turn left in this round.</source>
  <translation>{name}這回合已經沒有行動了。</translation></message>
<message><source>{name} has no value yet. Give it one on the sheet.</source>
  <translation>{name}還沒有數值，請在角色卡上填寫。</translation></message>
<message><source>{name} has no willpower left</source>
  <translation>{name}的意志已耗盡</translation></message>
<message><source>{name} has no willpower left.</source>
  <translation>{name}的意志已耗盡。</translation></message>
<message><source>{name} has no {what} on the sheet</source>
  <translation>{name}的角色卡上沒有{what}</translation></message>
<message><source>{name} is a picture, not a character.</source>
  <translation>「{name}」是圖片，不是角色卡。</translation></message>
<message><source>{name} is already here, unchanged.</source>
  <translation>已經有一模一樣的{name}，不重複匯入。</translation></message>
<message><source>{name} is damaged. Restore a backup of it.</source>
  <translation>「{name}」已損毀，請從備份還原。</translation></message>
<message><source>{name} is dead. To overrule that, set their HP above 0.</source>
  <translation>{name}已死亡。若要改判，請將HP設為大於0。</translation></message>
<message><source>{name} is in use by another program. Close it there and try again.</source>
  <translation>其他程式正在使用「{name}」，請先關閉再試一次。</translation></message>
<message><source>{name} is in {place}, where allies do not start</source>
  <translation>{name}所在的{place}不是我方的初始位置</translation></message>
<message><source>{name} is not a Takuban campaign. Choose another file, or restore a backup.</source>
  <translation>「{name}」不是卓番的團檔案。請選擇其他檔案，或還原備份。</translation></message>
<message><source>{name} is not a skill, and only skills grow.</source>
  <translation>{name}不是技能，只有技能可以成長。</translation></message>
<message><source>{name} is not in the fight.</source>
  <translation>{name}不在戰鬥中。</translation></message>
<message><source>{name} is not there. It may have been moved or deleted.</source>
  <translation>找不到「{name}」，可能已被移動或刪除。</translation></message>
<message><source>{name} is on the same side</source>
  <translation>{name}屬於同一陣營</translation></message>
<message><source>{name} is on the sheet already.</source>
  <translation>角色卡上已經有{name}。</translation></message>
<message><source>{name} is out of reach</source>
  <translation>{name}在範圍之外</translation></message>
<message><source>{name} is out of reach, at {distance}</source>
  <translation>{name}在{distance}外，搆不到</translation></message>
<message><source>{name} is placed at {place}</source>
  <translation>{name}放到{place}</translation></message>
<message><source>{name} is set to {value}, where the formula gives {expected}.</source>
  <translation>{name}填的是{value}，依公式應為{expected}。</translation></message>
<message><source>{name} is up to date.</source>
  <translation>{name}的角色卡已更新。</translation></message>
<message><source>{name} is {rank} at creation, where it may be from {lowest} to {highest}.</source>
  <translation>創角時{name}為{rank}，但允許的範圍是{lowest}至{highest}。</translation></message>
<message><source>{name} is {rank}, and no skill may pass {top}.</source>
  <translation>{name}為{rank}，但技能不得超過{top}。</translation></message>
<message><source>{name} is {value}, but its dice, {dice}, give {low} to {high}.</source>
  <translation>{name}為{value}，但{dice}只能擲出{low}～{high}。</translation></message>
<message><source>{name} is {value}, but the dice gave {total}.</source>
  <translation>{name}為{value}，但擲出的是{total}。</translation></message>
<message><source>{name} joined the cast of {title}</source>
  <translation>{name}加入了「{title}」</translation></message>
<message><source>{name} joined the table</source>
  <translation>已加入角色：{name}</translation></message>
<message><source>{name} left the cast of {title}</source>
  <translation>{name}退出了「{title}」</translation></message>
<message><source>{name} left the table</source>
  <translation>已移除角色：{name}</translation></message>
<message><source>{name} moves {start} → {end}</source>
  <translation>{name}移動 {start} → {end}</translation></message>
<message><source>{name} must stay from 0 to {limit}, but {dice} runs from {low} to {high}.</source>
  <translation>{name}必須介於0到{limit}，但{dice}的範圍是{low}到{high}。</translation></message>
<message><source>{name} rolls.</source>
  <translation>由{name}擲骰。</translation></message>
<message><source>{name} spends a willpower on defence</source>
  <translation>{name}花費1點意志防禦</translation></message>
<message><source>{name} takes a number or dice, such as 2D6+6, not “{text}”.</source>
  <translation>{name}請填數字或 2D6+6 這類骰子，不能是「{text}」。</translation></message>
<message><source>{name} takes a whole number from {low} to {high}, not “{text}”.</source>
  <translation>{name}必須是{low}到{high}的整數，不能是「{text}」。</translation></message>
<message><source>{name} uses Psychology: {question}</source>
  <translation>{name}使用心理學：{question}</translation></message>
<message><source>{name} was added beside another character of that name. If they are the same, keep the new one and archive the other.</source>
  <translation>已經有同名角色，所以另外新增了一張{name}。如果是同一個人，請留下新的，把舊的封存。</translation></message>
<message><source>{name} was removed.</source>
  <translation>已刪除「{name}」。</translation></message>
<message><source>{name} was saved by a newer Takuban. Update Takuban to open it.</source>
  <translation>「{name}」是用較新版的卓番儲存的，請更新卓番後再開啟。</translation></message>
<message><source>{name} {value} is outside {low} to {high}, but may have changed in play.</source>
  <translation>{name} {value}超出{low}～{high}，但可能是在遊戲中變動的。</translation></message>
<message><source>{name}'s willpower is full, so {motive} is kept for later.</source>
  <translation>{name}的意志已滿，「{motive}」先保留，沒有用掉。</translation></message>
<message><source>{name}'s {skill}</source>
  <translation>{name}的{skill}</translation></message>
<message><source>{name}: earlier growth marks struck</source>
  <translation>{name}：劃掉先前的成長標記</translation></message>
<message><source>{name}: growth mark added to {skill} ({kind})</source>
  <translation>{name}：{skill}新增成長標記（{kind}）</translation></message>
<message><source>{name}: growth mark struck from {skill} ({kind})</source>
  <translation>{name}：劃掉{skill}的成長標記（{kind}）</translation></message>
<message><source>{name}: nothing was taken from the file.</source>
  <translation>{name}：沒有採用檔案裡的內容。</translation></message>
<message><source>{name}: the file brings nothing new.</source>
  <translation>{name}：檔案裡沒有新內容。</translation></message>
<message><source>{name}: what had no place on the sheet is in its notes ({count}).</source>
  <translation>{name}：有{count}項在角色卡上沒有對應欄位，已放入備註。</translation></message>
<message><source>{name}: {what}</source>
  <translation>{name}：{what}</translation></message>
<message><source>{name}: {what} is now {value}</source>
  <translation>{name}：{what}改為{value}</translation></message>
<message><source>{occupation} has {limit} to choose, but {count} are chosen: {skills}.</source>
  <translation>{occupation}可自選{limit}個技能，但已選{count}個：{skills}。</translation></message>
<message><source>{occupation} is a restricted occupation ({tags}), and needs the KP's consent.</source>
  <translation>「{occupation}」屬於禁止職業（{tags}），需取得KP同意。</translation></message>
<message><source>{occupation} is not on the list of occupations, and needs the KP's consent.</source>
  <translation>「{occupation}」不在職業表中，需取得KP同意。</translation></message>
<message><source>{place} is beyond a move of {count}</source>
  <translation>移動力{count}到不了{place}</translation></message>
<message><source>{points}: a characteristic that the budget needs is missing.</source>
  <translation>{points}：缺少計算所需的能力值。</translation></message>
<message><source>{points}: {count} not yet spent.</source>
  <translation>{points}：還剩{count}點沒用。</translation></message>
<message><source>{points}: {spent} are spent, of {allowed}.</source>
  <translation>{points}用了{spent}點，但只有{allowed}點。</translation></message>
<message><source>{program}: error: {reason}</source>
  <translation>{program}：錯誤：{reason}</translation></message>
<message><source>{question} Tab takes it.</source>
  <translation>{question}（按Tab採用）</translation></message>
<message><source>{reason} Add --from-7th to convert it.</source>
  <translation>{reason}加上 --from-7th 就能轉換。</translation></message>
<message><source>{reason} Did you mean “{name}”?</source>
  <translation>{reason}是不是「{name}」？</translation></message>
<message><source>{referee}'s version</source>
  <translation>{referee}版</translation></message>
<message><source>{rule} If this is one, “Professional” must be ticked.</source>
  <translation>{rule}若已符合，請勾選理由旁的「專業」。</translation></message>
<message><source>{skill} grows only as an occupation skill.</source>
  <translation>{skill}須為職業技能才可成長。</translation></message>
<message><source>{skill} has a base value of its own, {base}.</source>
  <translation>{skill}使用自訂的初期值{base}。</translation></message>
<message><source>{skill} has both occupation and interest points, which may not mix.</source>
  <translation>{skill}同時配了職業點數與興趣點數，不可混點。</translation></message>
<message><source>{skill} has occupation points, but is not a skill of {occupation}.</source>
  <translation>{skill}配了職業點數，但不是{occupation}的職業技能。</translation></message>
<message><source>{skill} has {points} interest points.</source>
  <translation>{skill}配了{points}點興趣點數。</translation></message>
<message><source>{skill} is not used at this table.</source>
  <translation>本卓不採用{skill}。</translation></message>
<message><source>{skill} is untrained: successes −{count}</source>
  <translation>{skill}未受訓：成功數 −{count}</translation></message>
<message><source>{skill} is untrained: the check fails</source>
  <translation>{skill}未受訓：判定直接失敗</translation></message>
<message><source>{skill} is {value}, above the cap of {cap} at creation.</source>
  <translation>{skill}為{value}，超過創角上限{cap}。</translation></message>
<message><source>{skill} is {value}, above the cap of {cap}, but may have grown in play.</source>
  <translation>{skill}為{value}，超過上限{cap}，但可能是在遊戲中成長的。</translation></message>
<message><source>{skill} is {value}.</source>
  <translation>{skill}為{value}。</translation></message>
<message><source>{skill} never grows under these rules.</source>
  <translation>本規則下{skill}不可成長。</translation></message>
<message><source>{skill} takes no interest points.</source>
  <translation>{skill}不可使用興趣點數配點。</translation></message>
<message><source>{skill} takes no points.</source>
  <translation>{skill}不可配點。</translation></message>
<message><source>{skill}: over {value}?</source>
  <translation>{skill}成長（&gt;{value}）</translation></message>
<message><source>{sort}: {name}</source>
  <translation>{sort}【{name}】</translation></message>
<message><source>{state} Above {limit}, an interest skill needs a written reason.</source>
  <translation>{state}興趣技能超過{limit}需有習得理由。</translation></message>
<message><source>{state} An interest skill stops at {limit}.</source>
  <translation>{state}興趣技能最高不得超過{limit}。</translation></message>
<message><source>{state} From {limit}, an interest skill needs a professional reason.</source>
  <translation>{state}興趣技能點到{limit}需有專業技能理由。</translation></message>
<message><source>{subject} ({badge})</source>
  <translation>{subject}（{badge}）</translation></message>
<message><source>{time} later: {now}</source>
  <translation>過了{time}：{now}</translation></message>
<message><source>{time} or {rounds}</source>
  <translation>{time}或{rounds}</translation></message>
<message><source>{title} (as of {time})</source>
  <translation>{title}（{time}的備份）</translation></message>
<message><source>{title} has not ended yet. End it before you begin another.</source>
  <translation>「{title}」尚未結束。請先結束再開始新劇本。</translation></message>
<message><source>{total} AP of {most}</source>
  <translation>需要{total} AP，但只有{most} AP</translation></message>
<message><source>{used}. The rules allow {limit}.</source>
  <translation>{used}。規則上限為{limit}。</translation></message>
<message><source>{value} (base game: {was})</source>
  <translation>{value}（原版：{was}）</translation></message>
<message><source>{value} in {rules}</source>
  <translation>{rules}：{value}</translation></message>
<message><source>{value}: {chance} · this or less {at_most} · this or more {at_least}</source>
  <translation>{value}：{chance} · 以下 {at_most} · 以上 {at_least}</translation></message>
<message><source>{weapon} has neither a skill nor a chance on the sheet</source>
  <translation>角色卡上的{weapon}沒有技能也沒有成功率</translation></message>
<message><source>{weapon} has neither a skill nor a chance. Give it one on the sheet.</source>
  <translation>{weapon}沒有技能也沒有成功率。請在角色卡上設定。</translation></message>
<message><source>{weapon} is broken</source>
  <translation>{weapon}已損壞</translation></message>
<message><source>{weapon} is empty</source>
  <translation>{weapon}沒有子彈</translation></message>
<message><source>{weapon} is empty. Reload it first.</source>
  <translation>{weapon}沒有子彈了，請先裝填。</translation></message>
<message><source>{weapon} is fully loaded</source>
  <translation>{weapon}已裝滿</translation></message>
<message><source>{weapon} is jammed</source>
  <translation>{weapon}卡彈了</translation></message>
<message><source>{weapon} is not in hand</source>
  <translation>{weapon}不在手上</translation></message>
<message><source>{weapon} uses {skill}. Give the weapon another skill first.</source>
  <translation>{weapon}正在使用{skill}。請先替這把武器改用其他技能。</translation></message>
<message><source>{weapon} works again</source>
  <translation>{weapon}恢復可用</translation></message>
<message><source>{what} ({detail})</source><comment>combat</comment>
  <translation>{what}（{detail}）</translation></message>
<message><source>{what} ({outcome})</source>
  <translation>{what}（{outcome}）</translation></message>
<message><source>{what} added</source>
  <translation>新增「{what}」</translation></message>
<message><source>{what} does not happen</source>
  <translation>未能執行「{what}」</translation></message>
<message><source>{what} is off</source>
  <translation>{what}已關閉</translation></message>
<message><source>{what} is on</source>
  <translation>{what}已開啟</translation></message>
<message><source>{what} removed</source>
  <translation>移除「{what}」</translation></message>
<message><source>{what} {left} (free {free})</source>
  <translation>{what} {left}（自由 {free}）</translation></message>
<message><source>{what} {own} against {other}</source>
  <translation>{what} {own} 對抗 {other}</translation></message>
<message><source>{what}: free points overspent by {count}</source>
  <translation>{what}：自由點數多用了{count}點</translation></message>
<message><source>{what}: no order of {shares} fits. Even the best needs {needed} free points of {free}, and leaves unspent the share of: {groups}.</source>
  <translation>{what}：{shares}依任何順序分配都不符。就算是最佳順序也需要{needed}點自由點數（只有{free}點），而{groups}的點數沒有用完。</translation></message>
<message><source>{what}: {count} more spent than gained.</source>
  <translation>{what}：支出比收入多{count}。</translation></message>
<message><source>{what}: {count} more spent than {shares} and {free} free points allow.</source>
  <translation>{what}：比{shares}加{free}點自由點數多用了{count}點。</translation></message>
<message><source>{what}: {spent} taken at creation, where {total} are allowed.</source>
  <translation>{what}：創角時用了{spent}，但上限是{total}。</translation></message>
<message><source>“{face}” is not a face of a D{sides}.</source>
  <translation>「{face}」不是D{sides}的點數。</translation></message>
<message><source>“{label}”</source>
  <translation>「{label}」</translation></message>
<message><source>“{name}” is already on this sheet.</source>
  <translation>角色卡上已有「{name}」。</translation></message>
<message><source>“{name}” is neither a ruleset file nor one of {ids}.</source>
  <translation>「{name}」既不是規則檔，也不是 {ids} 其中之一。</translation></message>
<message><source>“{symbol}” is missing here.</source>
  <translation>這裡少了「{symbol}」。</translation></message>
<message><source>“{text}” changes a value, and is not a character.</source>
  <translation>「{text}」是修改數值的指令，不是角色卡。</translation></message>
<message><source>“{text}” does not fit here. A comment needs a space before it.</source>
  <translation>這裡不能寫「{text}」。若是附註，前面要加空格。</translation></message>
<message><source>“{text}” is not a dice pool.</source>
  <translation>「{text}」不是骰池。</translation></message>
<message><source>“{text}” is not a name and its value. The string may be cut short.</source>
  <translation>「{text}」不是名稱加數值的形式。指令可能不完整。</translation></message>
<message><source>“{text}” is not a time of day. Write it as 21:30.</source>
  <translation>「{text}」不是有效的時刻，請寫成 21:30。</translation></message>
<message><source>“{text}” is out of range: it must be from {low} to {high}.</source>
  <translation>「{text}」超出範圍，必須介於{low}到{high}。</translation></message>
<message><source>“{word}” is neither a command nor a name on the sheet.</source>
  <translation>「{word}」既不是指令，也不是角色卡上的名稱。</translation></message>
<message><source>★ Growth ×{count}</source>
  <translation>★ 成長 ×{count}</translation></message>
</context>
</TS>
