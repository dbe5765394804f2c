<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
<name>Takuban</name>
<message><source>&amp;Character</source>
  <translation>人物(&amp;C)</translation></message>
<message><source>&amp;Edit</source>
  <translation>编辑(&amp;E)</translation></message>
<message><source>&amp;File</source>
  <translation>文件(&amp;F)</translation></message>
<message><source>&amp;Help</source>
  <translation>帮助(&amp;H)</translation></message>
<message><source>&amp;Scenario</source>
  <translation>模组(&amp;S)</translation></message>
<message><source>&amp;View</source>
  <translation>视图(&amp;V)</translation></message>
<message><source>+n: bonus successes</source>
  <translation>+n为附加成功数</translation></message>
<message><source>+{dice} to the head</source>
  <translation>头部伤害 +{dice}</translation></message>
<message><source>--with-secrets works with --to pdf alone.</source>
  <translation>--with-secrets 只能与 --to pdf 一起使用。</translation></message>
<message><source>0 is the same cell, and 1 the next one.</source>
  <translation>0为同一格，1为相邻格。</translation></message>
<message><source>1 cell</source>
  <translation>1格</translation></message>
<message><source>1 cell = {metres} m · {zoom}%</source>
  <translation>1格 = {metres}米 · {zoom}%</translation></message>
<message><source>1 day</source>
  <translation>1天</translation></message>
<message><source>1 month</source>
  <translation>1个月</translation></message>
<message><source>1 round</source>
  <translation>1轮</translation></message>
<message><source>1 willpower</source>
  <translation>1点意志</translation></message>
<message><source>2D6+3, or a name on the sheet</source>
  <translation>2D6+3 或技能名</translation></message>
<message><source>8-again</source>
  <translation>8加骰</translation></message>
<message><source>9-again</source>
  <translation>9加骰</translation></message>
<message><source>A SAN cost is the loss on a success and on a failure, as in 0/1D6, not “{text}”.</source>
  <translation>理智损失要写成功与失败时的损失，如 0/1D6，不能是“{text}”。</translation></message>
<message><source>A backup is restored as a new file. No campaign is changed by it.</source>
  <translation>备份会还原为新文件，不会改动现有的团。</translation></message>
<message><source>A bought characteristic stays within what its dice could give.</source>
  <translation>购点得到的属性须在其骰子可能掷出的范围内。</translation></message>
<message><source>A burst adds, for each shot</source>
  <translation>连射每发的加值</translation></message>
<message><source>A burst at most multiplies the chance by</source>
  <translation>连射成功率的最高倍数</translation></message>
<message><source>A campaign's first map</source>
  <translation>新团的第一张地图</translation></message>
<message><source>A campaign, a ruleset, or a character from another tool. Pasting works too.</source>
  <translation>团、规则，或其他工具的人物卡。也可以直接粘贴。</translation></message>
<message><source>A change applies from the next fight.</source>
  <translation>更改从下一场战斗起生效。</translation></message>
<message><source>A character can have {limit} pinned rolls. Right-click one to unpin it.</source>
  <translation>每个人物最多固定{limit}条指令。右键可取消固定。</translation></message>
<message><source>A character has one of these.</source>
  <translation>每个人物从中选择一项。</translation></message>
<message><source>A character has {fewest} to {most} traits, and this one has {count}.</source>
  <translation>角色特性应有{fewest}至{most}个，此人物有{count}个。</translation></message>
<message><source>A character is made on a sheet, by this table's rules: choose Character → New character.</source>
  <translation>建卡在人物卡上按本团的规则进行，请选择“人物 → 新建人物”。</translation></message>
<message><source>A character under {youngest} needs the KP's consent. This one is {age}.</source>
  <translation>年龄{age}岁，未满{youngest}岁需要KP同意。</translation></message>
<message><source>A character who plays only at this table may</source>
  <translation>本团专用的人物可以</translation></message>
<message><source>A characteristic roll is the value times</source>
  <translation>属性检定的倍率</translation></message>
<message><source>A choice can have {limit:,} things at most.</source>
  <translation>选项最多{limit:,}个。</translation></message>
<message><source>A command can be repeated 1 to {limit} times.</source>
  <translation>重复次数须在1到{limit}之间。</translation></message>
<message><source>A command can be {limit:,} characters long at most.</source>
  <translation>指令最长{limit:,}个字符。</translation></message>
<message><source>A command cannot change {name}. Change it on the sheet.</source>
  <translation>{name}不能用指令修改，请在人物卡上修改。</translation></message>
<message><source>A contest is a resistance roll here, as in RES(12-10).</source>
  <translation>这套规则的对抗要查对抗表，请写成 RES(12-10) 这样。</translation></message>
<message><source>A continuing investigator picks this many different skills. 0 means no such growth.</source>
  <translation>老卡可选择这么多项不同的技能。0表示没有幕间成长。</translation></message>
<message><source>A copy is saved as {name}.</source>
  <translation>副本已保存为{name}。</translation></message>
<message><source>A critical loses no SAN</source>
  <translation>大成功不损失SAN</translation></message>
<message><source>A critical needs a success, and a fumble a failure</source>
  <translation>成功才算大成功，失败才算大失败</translation></message>
<message><source>A damage bonus is dice or a number, such as +1D4, not “{text}”.</source>
  <translation>伤害加值应为骰子或数字，例如 +1D4，不能是“{text}”。</translation></message>
<message><source>A dice command such as 1D6+1, or a skill in [brackets], becomes a link that rolls.</source>
  <translation>1D6+1 等指令或【技能名】会变成点击即掷的链接。</translation></message>
<message><source>A die adds another from</source>
  <translation>加骰的起始点数</translation></message>
<message><source>A die adds another on {condition}</source>
  <translation>点数{condition}时加骰</translation></message>
<message><source>A die has from 1 to {limit:,} sides.</source>
  <translation>骰子的面数须在1到{limit:,}之间。</translation></message>
<message><source>A die succeeds from</source>
  <translation>计为成功的起始点数</translation></message>
<message><source>A die succeeds on {condition}</source>
  <translation>点数{condition}计为成功</translation></message>
<message><source>A difficulty is written with &gt;=, as in .ww7&gt;=3.</source>
  <translation>难度用 &gt;= 表示，例如 .ww7&gt;=3。</translation></message>
<message><source>A dodge or parry answers every attack</source>
  <translation>闪避或招架可应对所有攻击</translation></message>
<message><source>A failure leaves the character unconscious.</source>
  <translation>失败则昏迷。</translation></message>
<message><source>A feat or language costs more from level</source>
  <translation>专长与语言从几级起花费更多</translation></message>
<message><source>A few words to allies cost nothing.</source>
  <translation>对同伴说几句话不消耗行动。</translation></message>
<message><source>A fifth of 52 is then reached at 10 lost, not at 11.</source>
  <translation>例如SAN为52时，损失10就算达到五分之一，而不是11。</translation></message>
<message><source>A fight is going on. End it first.</source>
  <translation>战斗正在进行，请先结束它。</translation></message>
<message><source>A fight works out the turn order by itself. It is begun on the Map tab.</source>
  <translation>在“地图”标签页开始战斗后，行动顺序会自动排好。</translation></message>
<message><source>A file can hold {limit} templates, not {count}.</source>
  <translation>一个文件最多容纳{limit}个模板，这里有{count}个。</translation></message>
<message><source>A focused dodge is at most</source>
  <translation>集中闪避上限</translation></message>
<message><source>A fumble loses the most SAN</source>
  <translation>大失败损失最大值</translation></message>
<message><source>A fumble loses the most: {amount}</source>
  <translation>大失败，损失最大值 {amount}</translation></message>
<message><source>A fumbled SAN check brings on a relapse</source>
  <translation>理智检定大失败会复发</translation></message>
<message><source>A fumbled SAN check loses the most that its failure side can roll.</source>
  <translation>理智检定大失败时，损失取失败时可掷出的最大值。</translation></message>
<message><source>A good year</source>
  <translation>学有所成</translation></message>
<message><source>A good year from</source>
  <translation>学有所成的最低点数</translation></message>
<message><source>A growth roll that takes a skill to this value restores SAN.</source>
  <translation>技能通过成长检定达到此值时恢复SAN。</translation></message>
<message><source>A gun reaches its base range times</source>
  <translation>枪械最远射程（基础射程的倍数）</translation></message>
<message><source>A heading of your own…</source>
  <translation>自定义标题…</translation></message>
<message><source>A kit adds to the chance</source>
  <translation>急救包的成功率加值</translation></message>
<message><source>A knock-out divides the damage by</source>
  <translation>击晕时伤害除以</translation></message>
<message><source>A loss may equal that limit</source>
  <translation>损失可以等于该上限</translation></message>
<message><source>A loss of {amount} is held to {most}</source>
  <translation>损失{amount}按上限{most}计</translation></message>
<message><source>A lower roll is an ordinary year.</source>
  <translation>低于此点数为平凡的一年。</translation></message>
<message><source>A map can have {limit} zones at most.</source>
  <translation>一张地图最多{limit}个区域。</translation></message>
<message><source>A map can hold {limit:,} tokens at most.</source>
  <translation>一张地图最多放{limit:,}个棋子。</translation></message>
<message><source>A melee weapon with a range of its own reaches that many metres.</source>
  <translation>填有射程的近战武器可触及相应的米数。</translation></message>
<message><source>A month of treatment succeeds up to</source>
  <translation>每月治疗的成功率</translation></message>
<message><source>A move in metres</source>
  <translation>每轮移动距离（米）</translation></message>
<message><source>A move is the round's action</source>
  <translation>移动占用本轮的行动</translation></message>
<message><source>A named feature that brings extra points</source>
  <translation>带来额外点数的特征</translation></message>
<message><source>A note can hold {limit} pictures at most.</source>
  <translation>一篇笔记最多放{limit}张图片。</translation></message>
<message><source>A number can be {limit:,} at most.</source>
  <translation>数字不能超过{limit:,}。</translation></message>
<message><source>A number is missing after “{symbol}”.</source>
  <translation>“{symbol}”后面缺少数字。</translation></message>
<message><source>A number is missing at the end.</source>
  <translation>末尾缺少数字。</translation></message>
<message><source>A number is missing before “{symbol}”.</source>
  <translation>“{symbol}”前面缺少数字。</translation></message>
<message><source>A pool takes one specialty and one willpower at most, each after a +.</source>
  <translation>一个骰池最多加一项专业和1点意志，都用 + 连接。</translation></message>
<message><source>A range that is only begun counts in full.</source>
  <translation>不足一个射程的部分按一个计。</translation></message>
<message><source>A roll from 01 to this number is a critical. 0 means no criticals.</source>
  <translation>01到此数为大成功。0表示没有大成功。</translation></message>
<message><source>A roll from this number to 100 is a fumble. 101 means no fumbles.</source>
  <translation>此数到100为大失败。101表示没有大失败。</translation></message>
<message><source>A round is played</source>
  <translation>每轮的进行方式</translation></message>
<message><source>A secret life as a criminal needs the KP's consent.</source>
  <translation>暗中是罪犯的人物需要KP同意。</translation></message>
<message><source>A skill gives one for each of these ranks that it has reached.</source>
  <translation>技能每达到其中一个等级，便提供1个。</translation></message>
<message><source>A skill is mastered at</source>
  <translation>技能精通值</translation></message>
<message><source>A skill of your own</source>
  <translation>自定义技能</translation></message>
<message><source>A skill roll can raise or lower the chance of someone's next check.</source>
  <translation>可用技能检定提高或降低某人下一次检定的成功率。</translation></message>
<message><source>A skill that is already higher is never lowered.</source>
  <translation>已超过上限的技能不会降低。</translation></message>
<message><source>A skill that is legally mixed counts as an occupation skill.</source>
  <translation>合规混点的技能视为本职技能。</translation></message>
<message><source>A skill that takes interest points ends at this or less. 0 means no limit of its own.</source>
  <translation>加了兴趣点的技能不得超过此值。0表示不另设上限。</translation></message>
<message><source>A slap ends temporary insanity</source>
  <translation>物理精神分析可解除临时疯狂</translation></message>
<message><source>A special is the chance divided by</source>
  <translation>特殊成功为成功率的几分之一</translation></message>
<message><source>A specialty in {name} needs rank {rank} or more.</source>
  <translation>{name}须达到{rank}级才能拥有专业。</translation></message>
<message><source>A standard action can be spent on moving</source>
  <translation>标准动作可用于移动</translation></message>
<message><source>A step into difficult terrain counts this many times.</source>
  <translation>进入困难地形的一步按此倍数计算。</translation></message>
<message><source>A success draws the target's attack, unless someone else is within its reach.</source>
  <translation>成功则吸引目标的攻击，除非其范围内还有别人。</translation></message>
<message><source>A success treats one wound.</source>
  <translation>成功一次处理一处伤口。</translation></message>
<message><source>A successful parry</source>
  <translation>招架成功时</translation></message>
<message><source>A symptom of the KP's choice</source>
  <translation>症状由KP决定</translation></message>
<message><source>A text in {key} can be {limit:,} characters long at most.</source>
  <translation>{key} 中的文本最多 {limit:,} 个字符。</translation></message>
<message><source>A throw reaches, in cells</source>
  <translation>投掷可及的格数</translation></message>
<message><source>A throw reaches, in metres</source>
  <translation>投掷可及的距离（米）</translation></message>
<message><source>A thrown weapon adds half of what the damage bonus rolls. When off, the half rounds down.</source>
  <translation>投掷武器加上伤害加值掷骰结果的一半。关闭时向下取整。</translation></message>
<message><source>A waiver needs a note that says why.</source>
  <translation>特许时需要写明理由。</translation></message>
<message><source>A wall hides {name}</source>
  <translation>{name}被墙挡住了</translation></message>
<message><source>A wall is in the way</source>
  <translation>被墙挡住</translation></message>
<message><source>A weapon of your own…</source>
  <translation>自定义武器…</translation></message>
<message><source>A younger character needs a waiver. 0 means any age.</source>
  <translation>更年幼的人物需要特许。0表示不限年龄。</translation></message>
<message><source>AP to spend</source>
  <translation>使用的AP</translation></message>
<message><source>About Takuban</source>
  <translation>关于卓番</translation></message>
<message><source>Above this, the player writes how the skill was learnt. 0 means never.</source>
  <translation>超过此值时，玩家须写明习得理由。0表示不需要。</translation></message>
<message><source>Absorbs the weapon's durability</source>
  <translation>按武器耐久吸收伤害</translation></message>
<message><source>Abyss</source><comment>lane</comment>
  <translation>奈落</translation></message>
<message><source>Accept</source>
  <translation>收下</translation></message>
<message><source>Act now</source>
  <translation>立即行动</translation></message>
<message><source>Action</source>
  <translation>动作</translation></message>
<message><source>Action</source><comment>fight</comment>
  <translation>行动</translation></message>
<message><source>Action</source><comment>skill category</comment>
  <translation>行动</translation></message>
<message><source>Action points</source>
  <translation>行动点</translation></message>
<message><source>Action points in a round</source>
  <translation>每轮的行动点</translation></message>
<message><source>Add</source>
  <translation>添加</translation></message>
<message><source>Add</source><comment>a row</comment>
  <translation>添加</translation></message>
<message><source>Add Mythos</source>
  <translation>增加神话技能</translation></message>
<message><source>Add Mythos to SAN?</source>
  <translation>把克苏鲁神话加到SAN上？</translation></message>
<message><source>Add a condition</source>
  <translation>添加状态</translation></message>
<message><source>Add a condition, such as Poisoned</source>
  <translation>添加状态，如“中毒”</translation></message>
<message><source>Add a field</source>
  <translation>添加栏目</translation></message>
<message><source>Add a growth mark for {name}</source>
  <translation>为{name}添加成长标记</translation></message>
<message><source>Add a growth mark: {kind}</source>
  <translation>添加成长标记：{kind}</translation></message>
<message><source>Add a mark</source>
  <translation>添加标记</translation></message>
<message><source>Add a modifier</source>
  <translation>添加一项加值</translation></message>
<message><source>Add a picture</source>
  <translation>添加图片</translation></message>
<message><source>Add a row</source>
  <translation>添加一行</translation></message>
<message><source>Add a skill</source>
  <translation>添加技能</translation></message>
<message><source>Add a specialty</source>
  <translation>添加专业</translation></message>
<message><source>Add a spell</source>
  <translation>添加法术</translation></message>
<message><source>Add a sub-skill</source>
  <translation>添加子技能</translation></message>
<message><source>Add a tome</source>
  <translation>添加典籍</translation></message>
<message><source>Add a trait</source>
  <translation>添加特征</translation></message>
<message><source>Add a weapon</source>
  <translation>添加武器</translation></message>
<message><source>Add an attack</source>
  <translation>添加攻击</translation></message>
<message><source>Add an entry</source>
  <translation>添加记录</translation></message>
<message><source>Add by name…</source>
  <translation>按名称添加…</translation></message>
<message><source>Add investigators to the cast to see their marks.</source>
  <translation>让调查员加入后，这里会显示他们的成长标记。</translation></message>
<message><source>Add or change: Listen 50, Hide 40</source>
  <translation>添加或修改：聆听50，躲藏40</translation></message>
<message><source>Add or import the players' characters, and they appear here side by side.</source>
  <translation>新建或导入玩家人物后，他们会并列显示在这里。</translation></message>
<message><source>Add the first one at the bottom left.</source>
  <translation>可在左下角添加第一行。</translation></message>
<message><source>Add to my characters for that game</source>
  <translation>加入该游戏的人物卡库</translation></message>
<message><source>Add to the cast</source>
  <translation>加入参与者</translation></message>
<message><source>Add to the fight</source>
  <translation>加入战斗</translation></message>
<message><source>Add to the roster</source>
  <translation>加入人物列表</translation></message>
<message><source>Add traits…</source>
  <translation>添加角色特性…</translation></message>
<message><source>Added at once, when the KP says that the Mythos was the cause.</source>
  <translation>KP认定疯狂由神话引起时立即增加。</translation></message>
<message><source>Added at the end of a scenario. Maximum SAN falls with it.</source>
  <translation>结团时增加。SAN上限随之降低。</translation></message>
<message><source>Added to a check that one of the character's specialties fits.</source>
  <translation>判定符合人物的专业时加入骰池。</translation></message>
<message><source>Adding {count} characters…</source>
  <translation>正在添加{count}个人物…</translation></message>
<message><source>After</source>
  <translation>修改后</translation></message>
<message><source>After the Last Train</source>
  <translation>末班车之后</translation></message>
<message><source>After-effect</source>
  <translation>后遗症</translation></message>
<message><source>After-effect: {symptom}</source>
  <translation>后遗症：{symptom}</translation></message>
<message><source>Again</source><comment>dice</comment>
  <translation>加骰</translation></message>
<message><source>Against a DC</source>
  <translation>有DC的判定</translation></message>
<message><source>Against the rules</source>
  <translation>不符合规则</translation></message>
<message><source>Against {chance}: {grade}</source>
  <translation>目标值 {chance}：{grade}</translation></message>
<message><source>Age</source>
  <translation>年龄</translation></message>
<message><source>Age gives +{allowed}</source>
  <translation>年龄加值为+{allowed}</translation></message>
<message><source>Age {age}</source>
  <translation>{age}岁</translation></message>
<message><source>Aggravated</source>
  <translation>恶性</translation></message>
<message><source>Aim of the grapple</source>
  <translation>擒抱的目的</translation></message>
<message><source>All as before</source>
  <translation>全员照旧</translation></message>
<message><source>All dice</source>
  <translation>全部骰子</translation></message>
<message><source>All of it</source>
  <translation>全部恢复</translation></message>
<message><source>All of this campaign's templates…</source>
  <translation>本团的全部模板…</translation></message>
<message><source>Allies</source>
  <translation>友方</translation></message>
<message><source>Allies start here</source>
  <translation>友方初始位置</translation></message>
<message><source>Allow it anyway</source>
  <translation>特许并掷骰</translation></message>
<message><source>Allowed by the KP: {objection}</source>
  <translation>KP特许：{objection}</translation></message>
<message><source>Already read</source>
  <translation>已读</translation></message>
<message><source>Already rolled</source>
  <translation>已检定</translation></message>
<message><source>Already there</source>
  <translation>已在该格</translation></message>
<message><source>Also gaining</source>
  <translation>额外提高</translation></message>
<message><source>Amber</source>
  <translation>琥珀色</translation></message>
<message><source>Ammo</source>
  <translation>弹药</translation></message>
<message><source>Ammo in {weapon}</source>
  <translation>{weapon}的弹药</translation></message>
<message><source>An Idea roll is due, but there is no Idea to roll against</source>
  <translation>需要灵感检定，但没有灵感数值</translation></message>
<message><source>An attack takes the highest of the weapon's skills.</source>
  <translation>攻击时使用这件武器的技能中最高的一项。</translation></message>
<message><source>An attack with any weapon may aim at the head, an arm or a leg.</source>
  <translation>任何武器都可以瞄准头部、手臂或腿部。</translation></message>
<message><source>An attribute costs more from</source>
  <translation>属性从几点起花费更多</translation></message>
<message><source>An attribute less 1, divided by this, gives its bonus successes.</source>
  <translation>属性减1后除以此数，即为附加成功数。</translation></message>
<message><source>An empty field follows the rules.</source>
  <translation>留空的项目按规则计算。</translation></message>
<message><source>An interest skill needs a professional reason from</source>
  <translation>兴趣技能达到此值需专业理由</translation></message>
<message><source>An interest skill needs a reason above</source>
  <translation>兴趣技能超过此值需理由</translation></message>
<message><source>An occupation from the list brings its skills. For any other, choose them.</source>
  <translation>列表里的职业自带本职技能；自己填的职业，请自选本职技能。</translation></message>
<message><source>An occupation with one of these tags needs a waiver.</source>
  <translation>带有这些标签的职业需要特许。</translation></message>
<message><source>An ordinary year</source>
  <translation>平凡的一年</translation></message>
<message><source>An unarmed attack is of the first sort in the table of attacks.</source>
  <translation>徒手攻击采用攻击方式表中的第一种。</translation></message>
<message><source>An unarmed attack whose roll is also within one of these skills hits harder.</source>
  <translation>徒手攻击掷出的点数如果也不超过其中某项技能，伤害就会提高。</translation></message>
<message><source>An unofficial fan tool. The games belong to their publishers, and you need their books to play.</source>
  <translation>非官方的同人工具。各游戏的权利归其出版方所有，游玩需自备规则书。</translation></message>
<message><source>Another character here has this name. Accepting adds a second one.</source>
  <translation>这里已有同名人物。收下后会另外添加一个。</translation></message>
<message><source>Another game</source>
  <translation>其他游戏的人物卡</translation></message>
<message><source>Answer</source><comment>verb</comment>
  <translation>回答</translation></message>
<message><source>Answer to the hit</source>
  <translation>应对方式</translation></message>
<message><source>Any of these names can be typed in the dice tray.</source>
  <translation>这些名称都可以在指令栏里输入。</translation></message>
<message><source>Anything it holds breaks</source>
  <translation>手中物品损坏</translation></message>
<message><source>Anywhere</source><comment>keys</comment>
  <translation>任何位置</translation></message>
<message><source>Appearance</source>
  <translation>外貌</translation></message>
<message><source>Apply</source>
  <translation>应用</translation></message>
<message><source>Apply these changes?</source>
  <translation>要应用这些修改吗？</translation></message>
<message><source>Archive</source><comment>place</comment>
  <translation>已归档的人物</translation></message>
<message><source>Arm</source><comment>combat</comment>
  <translation>手臂</translation></message>
<message><source>Armour</source>
  <translation>护甲</translation></message>
<message><source>Armour {points}</source>
  <translation>护甲 {points}</translation></message>
<message><source>As chance predicts</source>
  <translation>与概率相符</translation></message>
<message><source>As for everyone</source>
  <translation>与其他人相同</translation></message>
<message><source>As in the last round</source>
  <translation>同上一轮</translation></message>
<message><source>As soon as it is earned</source>
  <translation>获得时立即进行</translation></message>
<message><source>As things stand: {why}</source>
  <translation>目前：{why}</translation></message>
<message><source>As when a number is taken off health by hand.</source>
  <translation>例如手动扣减生命时。</translation></message>
<message><source>At 0 HP or less, death comes this many rounds after the end of the present one.</source>
  <translation>HP降到0或以下时，本轮结束后再过这么多轮即死亡。</translation></message>
<message><source>At 1, whoever acts needs a success even when the opponent has none.</source>
  <translation>设为1时，即使对手没有成功数，行动方也需要1个。</translation></message>
<message><source>At range</source>
  <translation>远程</translation></message>
<message><source>At the end of the scenario</source>
  <translation>结团时</translation></message>
<message><source>At this table</source>
  <translation>本团</translation></message>
<message><source>At {age}, age takes {due} from {names}. Taken so far: {taken}.</source>
  <translation>{age}岁时须从{names}中共减去{due}点。目前已减{taken}点。</translation></message>
<message><source>At {name} {rank}, every language point goes on the mother tongue.</source>
  <translation>{name}为{rank}时，语言点数必须全部分配给母语。</translation></message>
<message><source>Attack</source>
  <translation>攻击</translation></message>
<message><source>Attack</source><comment>combat</comment>
  <translation>攻击</translation></message>
<message><source>Attack and parry</source>
  <translation>攻击＋招架</translation></message>
<message><source>Attacked ×{count}</source>
  <translation>已受攻击×{count}</translation></message>
<message><source>Attacks</source><comment>stat block</comment>
  <translation>攻击</translation></message>
<message><source>Attacks a round</source>
  <translation>每轮攻击次数</translation></message>
<message><source>Attribute</source>
  <translation>属性</translation></message>
<message><source>Attribute points for a bonus success</source>
  <translation>每个附加成功所需的属性值</translation></message>
<message><source>Attribute points: first share</source>
  <translation>属性点：第一份</translation></message>
<message><source>Attribute points: second share</source>
  <translation>属性点：第二份</translation></message>
<message><source>Attribute points: third share</source>
  <translation>属性点：第三份</translation></message>
<message><source>Attributes</source>
  <translation>属性</translation></message>
<message><source>Attributes and skills</source>
  <translation>属性与技能</translation></message>
<message><source>Attributes for defence</source>
  <translation>决定防御的属性</translation></message>
<message><source>Attributes that settle a tie of initiative</source>
  <translation>先攻相同时比较的属性</translation></message>
<message><source>Audit under {rules}</source>
  <translation>审卡：{rules}</translation></message>
<message><source>Automatic failure</source>
  <translation>自动失败</translation></message>
<message><source>Automatic success</source>
  <translation>自动成功</translation></message>
<message><source>Average face {seen} ({expected})</source>
  <translation>平均点数 {seen}（{expected}）</translation></message>
<message><source>Back to play</source>
  <translation>返回游戏</translation></message>
<message><source>Back to the obvious step (Esc)</source>
  <translation>回到默认的下一步（Esc）</translation></message>
<message><source>Back to the sheet</source>
  <translation>返回人物卡</translation></message>
<message><source>Background</source>
  <translation>背景</translation></message>
<message><source>Background</source><comment>map</comment>
  <translation>背景图</translation></message>
<message><source>Backing up</source>
  <translation>正在备份</translation></message>
<message><source>Backups</source>
  <translation>备份</translation></message>
<message><source>Backups…</source>
  <translation>备份…</translation></message>
<message><source>Balance</source><comment>printed sheet</comment>
  <translation>结余</translation></message>
<message><source>Base</source>
  <translation>初始值</translation></message>
<message><source>Base game</source>
  <translation>基本规则</translation></message>
<message><source>Base range up to (m)</source>
  <translation>基础射程上限（米）</translation></message>
<message><source>Bashing</source>
  <translation>冲击</translation></message>
<message><source>Before</source>
  <translation>修改前</translation></message>
<message><source>Before you hand in</source>
  <translation>交卡前请确认</translation></message>
<message><source>Before → after</source>
  <translation>之前 → 之后</translation></message>
<message><source>Begin a film</source>
  <translation>开始新影片</translation></message>
<message><source>Begin a scenario</source>
  <translation>开始新模组</translation></message>
<message><source>Begin anyway</source>
  <translation>仍然开始</translation></message>
<message><source>Begin or end a fight</source>
  <translation>开始或结束战斗</translation></message>
<message><source>Begin the fight</source>
  <translation>开始战斗</translation></message>
<message><source>Begin the film</source>
  <translation>开始影片</translation></message>
<message><source>Begin the scenario</source>
  <translation>开团</translation></message>
<message><source>Beginner's first character</source>
  <translation>新手的第一张人物卡</translation></message>
<message><source>Belongings</source>
  <translation>随身物品</translation></message>
<message><source>Beside each: its roll at ×{times}</source>
  <translation>右侧小字为×{times}的成功率</translation></message>
<message><source>Between scenarios</source>
  <translation>幕间</translation></message>
<message><source>Bin</source>
  <translation>回收站</translation></message>
<message><source>Blank the player screen</source>
  <translation>玩家画面黑屏</translation></message>
<message><source>Bleeding out</source>
  <translation>伤势恶化</translation></message>
<message><source>Blue</source>
  <translation>蓝色</translation></message>
<message><source>Blunt</source>
  <translation>钝器</translation></message>
<message><source>Bonus</source>
  <translation>加值</translation></message>
<message><source>Bonus successes +{count}</source>
  <translation>附加成功+{count}</translation></message>
<message><source>Both succeed</source>
  <translation>两项都成功</translation></message>
<message><source>Both the sheet here and the file's have changed since last time.</source>
  <translation>自上次以来，本机的人物卡和文件里的都有改动。</translation></message>
<message><source>Both, as two characters</source>
  <translation>都要（存为两张卡）</translation></message>
<message><source>Both, in one sheet</source>
  <translation>都要（合并为一张）</translation></message>
<message><source>Bought from a total</source>
  <translation>购点</translation></message>
<message><source>Boxes that bleed out each round</source>
  <translation>每轮恶化的生命格数</translation></message>
<message><source>Brackets can be {limit} deep at most.</source>
  <translation>括号最多嵌套{limit}层。</translation></message>
<message><source>Break free</source>
  <translation>挣脱</translation></message>
<message><source>Bring it back</source>
  <translation>还原</translation></message>
<message><source>Broken</source>
  <translation>损坏</translation></message>
<message><source>Brown</source>
  <translation>棕色</translation></message>
<message><source>Built in</source>
  <translation>内置</translation></message>
<message><source>Burst</source>
  <translation>连射</translation></message>
<message><source>Burst</source><comment>combat</comment>
  <translation>连射</translation></message>
<message><source>By DEX</source>
  <translation>按DEX顺序</translation></message>
<message><source>By initiative</source>
  <translation>按先攻行动</translation></message>
<message><source>CCFOLIA piece</source>
  <translation>CCFOLIA棋子</translation></message>
<message><source>Calculate: C(7/2U)</source>
  <translation>计算：C(7/2U)</translation></message>
<message><source>Call of Cthulhu 7th edition</source>
  <translation>这是克苏鲁的呼唤第七版人物卡</translation></message>
<message><source>Call of Cthulhu with 5% criticals, skill caps and three rerolls</source>
  <translation>克苏鲁的呼唤：大成功5%、技能上限、可重掷三次</translation></message>
<message><source>Call of Cthulhu with action-point combat on a line of five cells</source>
  <translation>克苏鲁的呼唤：五格地图上的行动点战斗</translation></message>
<message><source>Call of Cthulhu, Tiantang table</source>
  <translation>克苏鲁的呼唤 · 天堂卓</translation></message>
<message><source>Call of Cthulhu, action points</source>
  <translation>克苏鲁的呼唤 · 行动点制</translation></message>
<message><source>Called shot</source>
  <translation>瞄准部位</translation></message>
<message><source>Called shots</source>
  <translation>瞄准部位</translation></message>
<message><source>Called shots are allowed</source>
  <translation>允许瞄准部位</translation></message>
<message><source>Campaign</source>
  <translation>团</translation></message>
<message><source>Can impale</source>
  <translation>可贯穿</translation></message>
<message><source>Cancel</source>
  <translation>取消</translation></message>
<message><source>Cancel (Esc)</source>
  <translation>取消（Esc）</translation></message>
<message><source>Cancelled</source>
  <translation>已取消</translation></message>
<message><source>Cannot be impaled</source>
  <translation>不会被贯穿</translation></message>
<message><source>Cannot be knocked out</source>
  <translation>无法击晕</translation></message>
<message><source>Cap</source><comment>of damage</comment>
  <translation>伤害上限</translation></message>
<message><source>Carried by</source>
  <translation>来源</translation></message>
<message><source>Cartridges left: {count}</source>
  <translation>剩余弹药：{count}</translation></message>
<message><source>Cartridges loaded in a round</source>
  <translation>每轮装填的弹数</translation></message>
<message><source>Cash</source>
  <translation>现金</translation></message>
<message><source>Cast</source>
  <translation>参与者</translation></message>
<message><source>Cast</source><comment>a spell</comment>
  <translation>施放</translation></message>
<message><source>Cast a spell</source>
  <translation>施法</translation></message>
<message><source>Casting {name}</source>
  <translation>施放{name}</translation></message>
<message><source>Category</source>
  <translation>类别</translation></message>
<message><source>Cause of the insanity</source>
  <translation>疯狂的原因</translation></message>
<message><source>Cells</source>
  <translation>格</translation></message>
<message><source>Cells across</source>
  <translation>横向格数</translation></message>
<message><source>Cells down</source>
  <translation>纵向格数</translation></message>
<message><source>Cells for a full move</source>
  <translation>全力移动的格数</translation></message>
<message><source>Cells for a move</source>
  <translation>移动的格数</translation></message>
<message><source>Cells of movement lost to a leg wound</source>
  <translation>腿伤减少的移动格数</translation></message>
<message><source>Cells that a head butt pushes</source>
  <translation>头槌推开的格数</translation></message>
<message><source>Cells: {count}</source>
  <translation>{count}格</translation></message>
<message><source>Chance</source>
  <translation>成功率</translation></message>
<message><source>Chance die</source>
  <translation>机运骰</translation></message>
<message><source>Chance of a focused dodge</source>
  <translation>集中闪避的成功率</translation></message>
<message><source>Chance of a taunt</source>
  <translation>挑衅的成功率</translation></message>
<message><source>Chance of the shock roll</source>
  <translation>休克检定的成功率</translation></message>
<message><source>Chance to cover from another cell</source>
  <translation>从其他格掩护的成功率</translation></message>
<message><source>Chance: {chance}</source>
  <translation>成功率：{chance}</translation></message>
<message><source>Change HP</source>
  <translation>增减HP</translation></message>
<message><source>Change MP</source>
  <translation>增减MP</translation></message>
<message><source>Change SAN</source>
  <translation>增减SAN</translation></message>
<message><source>Change a value: .st hp-3</source>
  <translation>修改数值：.st hp-3</translation></message>
<message><source>Change or remove a value on the sheet. To drop a character, choose Character → Move to the bin.</source>
  <translation>请直接在人物卡上修改或删除数值。要删掉整张卡，请选择“人物 → 移入回收站”。</translation></message>
<message><source>Change the last roll</source>
  <translation>更正上一次掷骰</translation></message>
<message><source>Change: {answer}</source>
  <translation>更改：{answer}</translation></message>
<message><source>Changed</source>
  <translation>已修改</translation></message>
<message><source>Changes</source><comment>a value</comment>
  <translation>作用于</translation></message>
<message><source>Changes that were not applied</source>
  <translation>尚未应用的修改</translation></message>
<message><source>Change…</source>
  <translation>更正…</translation></message>
<message><source>Character</source>
  <translation>人物</translation></message>
<message><source>Character sheet on A4</source>
  <translation>人物卡（A4）</translation></message>
<message><source>Character traits</source>
  <translation>角色特性</translation></message>
<message><source>Characteristic to swap</source>
  <translation>要互换的属性</translation></message>
<message><source>Characteristics</source>
  <translation>属性</translation></message>
<message><source>Characteristics are divided by 5: {changes}</source>
  <translation>属性除以5：{changes}</translation></message>
<message><source>Characteristics that decline</source>
  <translation>随年龄衰退的属性</translation></message>
<message><source>Characters</source>
  <translation>人物</translation></message>
<message><source>Characters can join at any time.</source>
  <translation>人物可以随时加入。</translation></message>
<message><source>Characters in this backup</source>
  <translation>这份备份中的人物</translation></message>
<message><source>Characters made here follow {name}.</source>
  <translation>在这里创建的人物将遵循“{name}”。</translation></message>
<message><source>Characters who are out of play, kept for later.</source>
  <translation>暂不登场的人物保存在这里。</translation></message>
<message><source>Chat palette</source>
  <translation>聊天面板</translation></message>
<message><source>Check</source><comment>a roll</comment>
  <translation>判定</translation></message>
<message><source>Check</source><comment>noun</comment>
  <translation>检定</translation></message>
<message><source>Check a skill</source>
  <translation>技能检定</translation></message>
<message><source>Check, with 1% criticals and fumbles</source>
  <translation>检定（大成功、大失败各1%）</translation></message>
<message><source>Check, with 5% criticals and fumbles</source>
  <translation>检定（大成功、大失败各5%）</translation></message>
<message><source>Checking the sheets…</source>
  <translation>正在检查人物卡…</translation></message>
<message><source>Checks</source>
  <translation>检定</translation></message>
<message><source>Checks</source><comment>how many</comment>
  <translation>检定次数</translation></message>
<message><source>Checks</source><comment>of a pool</comment>
  <translation>判定</translation></message>
<message><source>Choose</source>
  <translation>请选择</translation></message>
<message><source>Choose a card, and open its reasons</source>
  <translation>选择一条记录，展开明细</translation></message>
<message><source>Choose a character first, or give the SAN, as in sc 1/1D6 60.</source>
  <translation>请先选择人物，或像 sc 1/1D6 60 这样给出 SAN。</translation></message>
<message><source>Choose a folder for the sheets</source>
  <translation>选择保存人物卡的文件夹</translation></message>
<message><source>Choose a picture…</source>
  <translation>选择图片…</translation></message>
<message><source>Choose a skill first.</source>
  <translation>请先选择技能。</translation></message>
<message><source>Choose a template first.</source>
  <translation>请先选择一个模板。</translation></message>
<message><source>Choose a virtue and a vice…</source>
  <translation>选择美德与恶德…</translation></message>
<message><source>Choose an action</source>
  <translation>选择行动</translation></message>
<message><source>Choose an occupation skill</source>
  <translation>选择本职技能</translation></message>
<message><source>Choose from 1 to {count} of these.</source>
  <translation>抽取数量须在1到{count}之间。</translation></message>
<message><source>Choose one extra skill from each of the year's lists.</source>
  <translation>请从每个列表中各选一项额外技能。</translation></message>
<message><source>Choose skills ({count})</source>
  <translation>自选技能（{count}）</translation></message>
<message><source>Choose two different characteristics that have been rolled.</source>
  <translation>请选择两项已掷出的不同属性。</translation></message>
<message><source>Choose up to {count} different skills.</source>
  <translation>请选择最多{count}项不同的技能。</translation></message>
<message><source>Chosen from {options}</source>
  <translation>选项：{options}</translation></message>
<message><source>Clear the jam</source>
  <translation>排除卡壳</translation></message>
<message><source>Clear the points</source>
  <translation>清除加点</translation></message>
<message><source>Click a cell and type. An emptied label is removed.</source>
  <translation>点击格子后输入，清空即删除。</translation></message>
<message><source>Click a cell to move to</source>
  <translation>请点击要移动到的格子</translation></message>
<message><source>Click a damaged box to heal it.</source>
  <translation>点击受伤的生命格即可恢复。</translation></message>
<message><source>Click a link to roll; with Shift, for the whole party. Alt+click edits it.</source>
  <translation>点击链接掷骰，按住Shift为全队掷。Alt+点击可编辑。</translation></message>
<message><source>Click an attribute, then a skill or a second attribute.</source>
  <translation>点击一项属性，再点击技能或另一项属性。</translation></message>
<message><source>Click the die to roll, or the number to change it.</source>
  <translation>点击骰子进行检定，点击数字可修改。</translation></message>
<message><source>Click to add it to the pool. Right-click for more.</source>
  <translation>点击加入骰池，右键查看更多操作。</translation></message>
<message><source>Click to change.</source>
  <translation>点击切换。</translation></message>
<message><source>Click to choose a picture or a colour, or drop a picture here</source>
  <translation>点击选择图片或颜色，也可以把图片拖到这里</translation></message>
<message><source>Click to put it back in working order</source>
  <translation>点击恢复为可用状态</translation></message>
<message><source>Click to roll. Right-click to change or remove.</source>
  <translation>点击检定，右键修改或移除。</translation></message>
<message><source>Click to switch on or off.</source>
  <translation>点击开启或关闭。</translation></message>
<message><source>Close</source>
  <translation>关闭</translation></message>
<message><source>Close and go to the start page</source>
  <translation>关闭并回到起始页</translation></message>
<message><source>Close the player screen</source>
  <translation>关闭玩家画面</translation></message>
<message><source>Combat</source>
  <translation>战斗</translation></message>
<message><source>Combat</source><comment>skill category</comment>
  <translation>战斗</translation></message>
<message><source>Combat has its own criticals and fumbles</source>
  <translation>战斗中另设大成功和大失败范围</translation></message>
<message><source>Combined roll, 1%: CBR(70,30)</source>
  <translation>组合检定（1%）：CBR(70,30)</translation></message>
<message><source>Combined roll, 5%: CBRB(70,30)</source>
  <translation>组合检定（5%）：CBRB(70,30)</translation></message>
<message><source>Command</source>
  <translation>指令</translation></message>
<message><source>Comment</source>
  <translation>附言</translation></message>
<message><source>Common specialisations, so that each is one skill in every language. Sheets may add any other.</source>
  <translation>常见的专攻方向，用哪种语言写都算同一技能。人物卡也可以添加其他专攻。</translation></message>
<message><source>Compact turn order</source>
  <translation>紧凑显示行动顺序</translation></message>
<message><source>Completions</source>
  <translation>补全候选</translation></message>
<message><source>Concept</source>
  <translation>概念</translation></message>
<message><source>Conditions</source>
  <translation>状态</translation></message>
<message><source>Convert and import</source>
  <translation>转换并导入</translation></message>
<message><source>Copied</source>
  <translation>已复制</translation></message>
<message><source>Copied {name}.</source>
  <translation>已复制{name}。</translation></message>
<message><source>Copied {name}. Paste into a piece's chat palette.</source>
  <translation>已复制{name}。请粘贴到棋子的聊天面板。</translation></message>
<message><source>Copied {name}. Paste onto the board in CCFOLIA.</source>
  <translation>已复制{name}。请粘贴到CCFOLIA的桌面上。</translation></message>
<message><source>Copied {name}. Send it to the dice bot.</source>
  <translation>已复制{name}。请发给骰娘。</translation></message>
<message><source>Copied.</source>
  <translation>已复制。</translation></message>
<message><source>Copy</source>
  <translation>复制</translation></message>
<message><source>Copy as</source>
  <translation>复制为</translation></message>
<message><source>Copy as text</source>
  <translation>复制为文本</translation></message>
<message><source>Corrected</source>
  <translation>已更正</translation></message>
<message><source>Cost</source>
  <translation>消耗</translation></message>
<message><source>Cost</source><comment>printed sheet</comment>
  <translation>消耗</translation></message>
<message><source>Cost of First Aid</source>
  <translation>急救的消耗</translation></message>
<message><source>Cost of a dearer step</source>
  <translation>高等级时每级的花费</translation></message>
<message><source>Cost of a dodge</source>
  <translation>闪避的消耗</translation></message>
<message><source>Cost of a full move</source>
  <translation>全力移动的消耗</translation></message>
<message><source>Cost of a move</source>
  <translation>移动的消耗</translation></message>
<message><source>Cost of an attack or a parry</source>
  <translation>攻击或招架的消耗</translation></message>
<message><source>Cost of any other action</source>
  <translation>其他行动的消耗</translation></message>
<message><source>Cost of changing a magazine</source>
  <translation>更换弹匣的消耗</translation></message>
<message><source>Cost of difficult terrain</source>
  <translation>困难地形的消耗</translation></message>
<message><source>Cost of fleeing</source>
  <translation>逃跑的消耗</translation></message>
<message><source>Cost of loading a cartridge</source>
  <translation>装填一发的消耗</translation></message>
<message><source>Cost of other treatment</source>
  <translation>其他治疗的消耗</translation></message>
<message><source>Cost of readying or sheathing a weapon</source>
  <translation>准备武器或收刀的消耗</translation></message>
<message><source>Could not be checked</source>
  <translation>无法核对的项目</translation></message>
<message><source>Count SAN losses afresh</source>
  <translation>重置累计理智损失</translation></message>
<message><source>Count the sheet as it is now against the points of creation again.</source>
  <translation>按人物卡的现状重新核算建卡点数。</translation></message>
<message><source>Count undone rolls too</source>
  <translation>计入已撤销的掷骰</translation></message>
<message><source>Counts the skills that are chosen or have occupation points. 0 means no limit.</source>
  <translation>计算已选择或加了职业点的技能。0表示不限。</translation></message>
<message><source>Cover</source><comment>combat</comment>
  <translation>掩护</translation></message>
<message><source>Cover all</source>
  <translation>全部遮住</translation></message>
<message><source>Create</source>
  <translation>创建</translation></message>
<message><source>Creation</source>
  <translation>建卡向导</translation></message>
<message><source>Creation rolls</source>
  <translation>建卡掷骰记录</translation></message>
<message><source>Criminal</source>
  <translation>罪犯</translation></message>
<message><source>Critical</source>
  <translation>大成功</translation></message>
<message><source>Critical in combat up to</source>
  <translation>战斗中大成功上限</translation></message>
<message><source>Critical up to</source>
  <translation>大成功上限</translation></message>
<message><source>Cthulhu Mythos</source>
  <translation>克苏鲁神话</translation></message>
<message><source>Ctrl+Enter. Faces already typed are kept.</source>
  <translation>Ctrl+Enter。已输入的点数会保留。</translation></message>
<message><source>Ctrl+V makes a note of the text that you have copied.</source>
  <translation>按Ctrl+V，可以把复制的文字直接存成笔记。</translation></message>
<message><source>Cured</source>
  <translation>痊愈</translation></message>
<message><source>Cylinder</source>
  <translation>转轮</translation></message>
<message><source>DC {difficulty}, margin {margin}</source>
  <translation>DC {difficulty}，差值 {margin}</translation></message>
<message><source>DEX lost to a leg wound</source>
  <translation>腿伤减少的DEX</translation></message>
<message><source>Damage</source>
  <translation>伤害</translation></message>
<message><source>Damage at far range</source>
  <translation>远距离伤害</translation></message>
<message><source>Damage at middle range</source>
  <translation>中距离伤害</translation></message>
<message><source>Damage bonus</source>
  <translation>伤害加值</translation></message>
<message><source>Damage cap</source>
  <translation>伤害上限</translation></message>
<message><source>Damage cap: {working} = {total}</source>
  <translation>伤害上限：{working} = {total}</translation></message>
<message><source>Damage from strangling</source>
  <translation>勒颈的伤害</translation></message>
<message><source>Damage is capped at {cap}</source>
  <translation>伤害以上限{cap}计</translation></message>
<message><source>Damage of a grapple that injures</source>
  <translation>擒抱造成的伤害</translation></message>
<message><source>Damage of {weapon}</source>
  <translation>{weapon}的伤害</translation></message>
<message><source>Damage that it takes</source>
  <translation>受到的伤害</translation></message>
<message><source>Damage {amount}</source>
  <translation>伤害 {amount}</translation></message>
<message><source>Damaged</source>
  <translation>已损坏</translation></message>
<message><source>Dark</source>
  <translation>深色</translation></message>
<message><source>Date</source>
  <translation>日期</translation></message>
<message><source>Day</source><comment>of the game</comment>
  <translation>第几天</translation></message>
<message><source>Day {day}, {time}</source>
  <translation>第{day}天 {time}</translation></message>
<message><source>Days in a month</source>
  <translation>每月天数</translation></message>
<message><source>Dead</source>
  <translation>死亡</translation></message>
<message><source>Dead or gone for good. The steps pass them by.</source>
  <translation>已死亡或永久离队，不参与各项结算。</translation></message>
<message><source>Debt</source>
  <translation>负债</translation></message>
<message><source>Declarations</source>
  <translation>行动声明</translation></message>
<message><source>Declare</source>
  <translation>声明</translation></message>
<message><source>Declare another action</source>
  <translation>追加声明行动</translation></message>
<message><source>Decline</source>
  <translation>不收</translation></message>
<message><source>Decline due: {count}</source>
  <translation>尚需衰退{count}点</translation></message>
<message><source>Decline is counted from the age of</source>
  <translation>衰退的起算年龄</translation></message>
<message><source>Decline with age</source>
  <translation>年龄衰退</translation></message>
<message><source>Defence for one willpower</source>
  <translation>1点意志换得的防御</translation></message>
<message><source>Defence is the lowest of these.</source>
  <translation>防御取其中的最低值。</translation></message>
<message><source>Defence lost for each attack suffered</source>
  <translation>每受一次攻击降低的防御</translation></message>
<message><source>Delete</source>
  <translation>删除</translation></message>
<message><source>Delete this map</source>
  <translation>删除此地图</translation></message>
<message><source>Deleted “{name}”. Undo brings it back.</source>
  <translation>已删除“{name}”，撤销即可找回。</translation></message>
<message><source>Derived values</source>
  <translation>衍生属性</translation></message>
<message><source>Destination</source>
  <translation>目的地</translation></message>
<message><source>Detachable</source>
  <translation>可拆卸</translation></message>
<message><source>Details…</source>
  <translation>详情…</translation></message>
<message><source>Dexterity+Athletics, or .ww7</source>
  <translation>敏捷+运动 或 .ww7</translation></message>
<message><source>Dice</source>
  <translation>骰子</translation></message>
<message><source>Dice</source><comment>how many</comment>
  <translation>骰子数</translation></message>
<message><source>Dice added by a chance die need a 10 too</source>
  <translation>机运骰的加骰也只有10才算成功</translation></message>
<message><source>Dice bot string (.st)</source>
  <translation>骰娘录卡指令（.st）</translation></message>
<message><source>Dice command</source>
  <translation>掷骰指令</translation></message>
<message><source>Dice for a specialty</source>
  <translation>专业提供的DP</translation></message>
<message><source>Dice for one willpower</source>
  <translation>1点意志换得的DP</translation></message>
<message><source>Dice lost for each range past the first</source>
  <translation>每超出一个射程减少的DP</translation></message>
<message><source>Dice or a number, such as 1D6+2. Leave a field empty for no reward.</source>
  <translation>输入骰子或数字，例如1D6+2。留空表示没有奖励。</translation></message>
<message><source>Dice pool</source>
  <translation>骰池</translation></message>
<message><source>Dice statistics</source>
  <translation>掷骰统计</translation></message>
<message><source>Dice statistics…</source>
  <translation>掷骰统计…</translation></message>
<message><source>Dice tumble</source>
  <translation>骰子滚动动画</translation></message>
<message><source>Dies in {time} unless healed to 1 HP</source>
  <translation>HP未恢复到1则{time}后死亡</translation></message>
<message><source>Difficult terrain costs more.</source>
  <translation>困难地形消耗更多。</translation></message>
<message><source>Disarm</source>
  <translation>缴械</translation></message>
<message><source>Discard</source>
  <translation>放弃</translation></message>
<message><source>Discard the changes?</source>
  <translation>要放弃这些修改吗？</translation></message>
<message><source>Distance</source>
  <translation>距离</translation></message>
<message><source>Distance (m)</source>
  <translation>距离（米）</translation></message>
<message><source>Do it</source>
  <translation>执行</translation></message>
<message><source>Dodged</source>
  <translation>被闪避</translation></message>
<message><source>Dodges in a round</source>
  <translation>每轮闪避次数</translation></message>
<message><source>Does not cover</source>
  <translation>不掩护</translation></message>
<message><source>Done</source>
  <translation>完成</translation></message>
<message><source>Down</source>
  <translation>向下取整</translation></message>
<message><source>Drag a character here from the list on the left, or press Ctrl+M.</source>
  <translation>把左侧列表里的人物拖到这里，或按 Ctrl+M。</translation></message>
<message><source>Drag or use the arrow keys; Shift selects several.</source>
  <translation>拖动或用方向键移动，Shift多选。</translation></message>
<message><source>Drag or use the arrow keys; Shift selects several. Drag the ground to pan, scroll to zoom.</source>
  <translation>拖动或用方向键移动，Shift多选。拖动地面平移，滚轮缩放。</translation></message>
<message><source>Drag to measure.</source>
  <translation>拖动以测量距离。</translation></message>
<message><source>Drag to paint. Start on paint to erase it. Shift fills a rectangle.</source>
  <translation>拖动涂抹，从已涂处开始则擦除。按住Shift填充矩形。</translation></message>
<message><source>Driven insane by the Mythos</source>
  <translation>因神话而疯狂</translation></message>
<message><source>Drop the fraction</source>
  <translation>去掉小数部分</translation></message>
<message><source>Drops anything it holds</source>
  <translation>手中物品掉落</translation></message>
<message><source>Drops {weapon}</source>
  <translation>{weapon}脱手</translation></message>
<message><source>Duplicate</source>
  <translation>创建副本</translation></message>
<message><source>Duplicate this map</source>
  <translation>复制此地图</translation></message>
<message><source>Durability</source>
  <translation>耐久</translation></message>
<message><source>Dying</source>
  <translation>濒死</translation></message>
<message><source>EDU for a good year</source>
  <translation>学有所成时增加的EDU</translation></message>
<message><source>EDU for age</source>
  <translation>年龄带来的EDU</translation></message>
<message><source>Each die comes to {totals}</source>
  <translation>各骰合计：{totals}</translation></message>
<message><source>Each die that shows this or more adds a die, without end. 11 means never.</source>
  <translation>每掷出一颗不低于此点数的骰子就加骰一颗，次数不限。11表示不加骰。</translation></message>
<message><source>Each die that shows this or more is one success.</source>
  <translation>每颗不低于此点数的骰子计一个成功数。</translation></message>
<message><source>Each film that you end is listed here.</source>
  <translation>影片结束后会列在这里。</translation></message>
<message><source>Each full span of this many years above the minimum age adds 1 EDU.</source>
  <translation>每比最低年龄大这么多年，EDU加1。</translation></message>
<message><source>Each full span of this many years takes 1 from a characteristic of the player's choice.</source>
  <translation>每满这么多年，玩家任选一项属性减1。</translation></message>
<message><source>Each mark is one roll: a D100 over the skill raises it. Click a mark to strike it.</source>
  <translation>每个标记检定一次，D100大于技能值即可成长。点击标记可将其划去。</translation></message>
<message><source>Each month takes one treatment roll.</source>
  <translation>每个月进行一次治疗检定。</translation></message>
<message><source>Each one that you end is listed here.</source>
  <translation>结团后的模组会列在这里。</translation></message>
<message><source>Each rerolls one characteristic, and an undone roll counts too. 99 means no limit.</source>
  <translation>每次重掷一项属性，已撤销的掷骰也计入。99表示不限。</translation></message>
<message><source>Each side's changes are kept. Where they clash, the {referee}'s stands.</source>
  <translation>保留双方的改动，冲突之处以{referee}为准。</translation></message>
<message><source>Each sub-skill of these has a rank of its own.</source>
  <translation>这些技能的每个子技能各有等级。</translation></message>
<message><source>Each trait can be shown once a scene</source>
  <translation>每个特性每场景各可表现一次</translation></message>
<message><source>Each year is one roll of {dice}. From {good} it is a good year, which adds EDU and more skills. The skills are chosen after the roll.</source>
  <translation>每年掷一次{dice}。{good}及以上为学有所成，EDU提高，可选技能也更多。技能在掷骰后选择。</translation></message>
<message><source>Earned a growth mark</source>
  <translation>获得成长标记</translation></message>
<message><source>Earned a growth mark, hidden from players until the end</source>
  <translation>获得成长标记（结团前不对玩家显示）</translation></message>
<message><source>Earned by</source>
  <translation>获得原因</translation></message>
<message><source>Edit</source>
  <translation>编辑</translation></message>
<message><source>Edit a copy</source>
  <translation>编辑副本</translation></message>
<message><source>Edit the house rules…</source>
  <translation>编辑房规…</translation></message>
<message><source>Effect</source>
  <translation>效果</translation></message>
<message><source>Empty the bin</source>
  <translation>清空回收站</translation></message>
<message><source>Encounters with the Mythos</source>
  <translation>神话遭遇</translation></message>
<message><source>End the fight</source>
  <translation>结束战斗</translation></message>
<message><source>End the film</source>
  <translation>结束影片</translation></message>
<message><source>End the scenario</source>
  <translation>结团</translation></message>
<message><source>End the turn</source>
  <translation>结束回合</translation></message>
<message><source>End this condition</source>
  <translation>结束此状态</translation></message>
<message><source>End this film and begin the next. Virtues can give willpower again.</source>
  <translation>结束本部影片并开始下一部，美德可再次恢复意志。</translation></message>
<message><source>Ending of the scenario</source>
  <translation>结团结算</translation></message>
<message><source>Enemies</source>
  <translation>敌方</translation></message>
<message><source>Energy pools</source>
  <translation>能量池</translation></message>
<message><source>Enter</source><comment>key</comment>
  <translation>回车键</translation></message>
<message><source>Enter the picture's cells across above, or nudge these with the arrow keys.</source>
  <translation>在上面填入图片横向的格数，或用方向键微调下面各项。</translation></message>
<message><source>Entered by hand</source>
  <translation>手动输入</translation></message>
<message><source>Entry</source><comment>of the log</comment>
  <translation>内容</translation></message>
<message><source>Equal DEX: the lower roll goes first</source>
  <translation>DEX相同：点数低者先行动</translation></message>
<message><source>Equipment</source>
  <translation>装备</translation></message>
<message><source>Every face would add another die, so this roll would never end.</source>
  <translation>任何点数都会加骰，永远掷不完。</translation></message>
<message><source>Every roll asks for the faces of your own dice.</source>
  <translation>每次掷骰都由你输入实体骰的点数。</translation></message>
<message><source>Every roll is logged already. To save them, choose File → Export the log.</source>
  <translation>每次掷骰都会自动记录。要保存成文件，请选择“文件 → 导出记录”。</translation></message>
<message><source>Every roll stays on the sheet for the KP to see, even if it is undone.</source>
  <translation>每次掷骰都会留在人物卡上供KP查看，即使撤销也一样。</translation></message>
<message><source>Every setting was reset.</source>
  <translation>所有设置已重置。</translation></message>
<message><source>Every skill with its base value. Any of its names can be typed in the dice tray.</source>
  <translation>全部技能及其初始值。任何一个名称都可以在指令栏里输入。</translation></message>
<message><source>Everyone</source>
  <translation>所有人</translation></message>
<message><source>Everyone has finished declaring</source>
  <translation>结束所有人的声明</translation></message>
<message><source>Everyone in the roster is fighting</source>
  <translation>列表中的人物都已参战</translation></message>
<message><source>Everyone on the map</source>
  <translation>地图上的所有人</translation></message>
<message><source>Everything, with the secret rolls. Do not hand it to players.</source>
  <translation>包含暗骰在内的全部记录。请勿交给玩家。</translation></message>
<message><source>Expected</source>
  <translation>期望次数</translation></message>
<message><source>Exploration</source><comment>skill category</comment>
  <translation>探索</translation></message>
<message><source>Export</source>
  <translation>导出</translation></message>
<message><source>Export as</source>
  <translation>导出为</translation></message>
<message><source>Export for players</source>
  <translation>导出给玩家</translation></message>
<message><source>Export for players…</source>
  <translation>导出给玩家…</translation></message>
<message><source>Export the log</source>
  <translation>导出记录</translation></message>
<message><source>Export the log…</source>
  <translation>导出记录…</translation></message>
<message><source>Export the rules…</source>
  <translation>导出规则…</translation></message>
<message><source>Extra damage to the head</source>
  <translation>命中头部的额外伤害</translation></message>
<message><source>Faces that were corrected by hand never count.</source>
  <translation>手动更正的点数一律不计。</translation></message>
<message><source>Failure</source>
  <translation>失败</translation></message>
<message><source>Fall unconscious</source>
  <translation>陷入昏迷</translation></message>
<message><source>Families of sub-skills</source>
  <translation>有子技能的技能</translation></message>
<message><source>Family and friends</source>
  <translation>家人与朋友</translation></message>
<message><source>Far range (m)</source>
  <translation>远距离（米）</translation></message>
<message><source>Feat points</source>
  <translation>专长点数</translation></message>
<message><source>Feats</source>
  <translation>专长</translation></message>
<message><source>Feats and powers</source>
  <translation>专长与能力</translation></message>
<message><source>Fewest traits</source>
  <translation>角色特性的最少个数</translation></message>
<message><source>Fil&amp;m</source>
  <translation>影片(&amp;M)</translation></message>
<message><source>Files of type:</source>
  <translation>文件类型：</translation></message>
<message><source>Film</source>
  <translation>影片</translation></message>
<message><source>Film begun: {title}</source>
  <translation>影片开始：{title}</translation></message>
<message><source>Film ended: {title}</source>
  <translation>影片结束：{title}</translation></message>
<message><source>Film title</source>
  <translation>片名</translation></message>
<message><source>Film {number}</source>
  <translation>第{number}部影片</translation></message>
<message><source>Film {number}, begun on {date}</source>
  <translation>第{number}部影片 · {date}开始</translation></message>
<message><source>Film: {title}</source>
  <translation>影片：{title}</translation></message>
<message><source>Find a row</source>
  <translation>在表中搜索</translation></message>
<message><source>Finish</source>
  <translation>完成</translation></message>
<message><source>Finish</source><comment>scenario</comment>
  <translation>完成</translation></message>
<message><source>Finish creation</source>
  <translation>完成建卡</translation></message>
<message><source>Finish declaring</source>
  <translation>结束声明</translation></message>
<message><source>Finish the scenario</source>
  <translation>记录并结团</translation></message>
<message><source>Firearm</source>
  <translation>枪械</translation></message>
<message><source>Firearms</source>
  <translation>枪械</translation></message>
<message><source>First extra skill of a good year</source>
  <translation>学有所成的额外技能一</translation></message>
<message><source>First scenario</source>
  <translation>首个模组</translation></message>
<message><source>First-aid kit</source><comment>combat</comment>
  <translation>急救包</translation></message>
<message><source>First-aid kits help</source>
  <translation>急救包有加成</translation></message>
<message><source>Fit the map</source>
  <translation>显示全图</translation></message>
<message><source>Fixed</source><comment>magazine</comment>
  <translation>固定式</translation></message>
<message><source>Flee</source>
  <translation>逃跑</translation></message>
<message><source>Focused dodge</source>
  <translation>集中闪避</translation></message>
<message><source>Fog</source>
  <translation>迷雾</translation></message>
<message><source>Follow my zoom</source>
  <translation>跟随我的视野</translation></message>
<message><source>Follow the system</source>
  <translation>跟随系统</translation></message>
<message><source>For a character with no intact box.</source>
  <translation>适用于没有完好生命格的人物。</translation></message>
<message><source>For a player: make a sheet under your table's rules.</source>
  <translation>玩家用：按你们团的规则建卡。</translation></message>
<message><source>For a student who plays only at this table, with the KP's consent.</source>
  <translation>仅限本团专用的大学生，需KP同意。</translation></message>
<message><source>For an opposed check, pick a pool on the sheet and an opponent beneath it.</source>
  <translation>要对抗，请在人物卡上点选骰池，再在下方选择对手。</translation></message>
<message><source>For attributes, feats and languages alike.</source>
  <translation>属性、专长和语言通用。</translation></message>
<message><source>For counting indefinite insanity down on the game clock.</source>
  <translation>用于在游戏时钟上为不定性疯狂倒计时。</translation></message>
<message><source>For each fighter.</source>
  <translation>按每名参战者计。</translation></message>
<message><source>For everyone</source>
  <translation>所有人</translation></message>
<message><source>For everyone who is ticked on the Party tab</source>
  <translation>对象是队伍页中勾选的所有人</translation></message>
<message><source>For firearms only.</source>
  <translation>仅适用于枪械。</translation></message>
<message><source>For interference</source>
  <translation>干涉行动</translation></message>
<message><source>For those ticked</source>
  <translation>集体操作</translation></message>
<message><source>For what</source><comment>in a ledger</comment>
  <translation>事由</translation></message>
<message><source>For whoever runs the game: characters, dice and maps in one file.</source>
  <translation>主持人用：人物、骰子和地图都在一个文件里。</translation></message>
<message><source>Format</source>
  <translation>格式</translation></message>
<message><source>Free attribute points</source>
  <translation>属性自由点数</translation></message>
<message><source>Free skill points</source>
  <translation>技能自由点数</translation></message>
<message><source>Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3.</source>
  <translation>以MIT许可证发布的自由软件，依LGPL 3使用Qt和PySide6。</translation></message>
<message><source>From the categories</source>
  <translation>可选类别</translation></message>
<message><source>From the skills</source>
  <translation>可选技能</translation></message>
<message><source>From then on, what is gained is not counted against the points of creation.</source>
  <translation>此后的成长不再计入建卡点数。</translation></message>
<message><source>From this on, the reason must be a professional's training. 0 means never.</source>
  <translation>达到此值时，理由必须是专业训练。0表示不需要。</translation></message>
<message><source>Full</source><comment>damage bonus</comment>
  <translation>全额</translation></message>
<message><source>Full damage</source>
  <translation>正常伤害</translation></message>
<message><source>Full move</source>
  <translation>全力移动</translation></message>
<message><source>Full sheet</source>
  <translation>完整人物卡</translation></message>
<message><source>Fumble</source>
  <translation>大失败</translation></message>
<message><source>Fumble and malfunction</source>
  <translation>大失败且故障</translation></message>
<message><source>Fumble from</source>
  <translation>大失败下限</translation></message>
<message><source>Fumble in combat from</source>
  <translation>战斗中大失败下限</translation></message>
<message><source>Gain between scenarios</source>
  <translation>幕间成长的成长量</translation></message>
<message><source>Gain for each skill studied</source>
  <translation>每项所学技能的增加量</translation></message>
<message><source>Gain from a critical</source>
  <translation>大成功标记的成长量</translation></message>
<message><source>Gain from a fumble</source>
  <translation>大失败标记的成长量</translation></message>
<message><source>Gain from a special</source>
  <translation>特殊成功标记的成长量</translation></message>
<message><source>Gain from a success</source>
  <translation>成功标记的成长量</translation></message>
<message><source>Gain from a success at base value</source>
  <translation>初始值成功标记的成长量</translation></message>
<message><source>Gain in {skill}</source>
  <translation>{skill}的成长量</translation></message>
<message><source>Game clock</source>
  <translation>游戏时钟</translation></message>
<message><source>Game time</source>
  <translation>游戏时间</translation></message>
<message><source>Garden</source><comment>lane</comment>
  <translation>花园</translation></message>
<message><source>Get up</source>
  <translation>起身</translation></message>
<message><source>Give a skill's name and its chance, as in Listen 50, not “{text}”.</source>
  <translation>请写出技能名和成功率，如“聆听50”，不能是“{text}”。</translation></message>
<message><source>Give an ordinary reason at any value</source>
  <translation>任何数值都只需一般理由</translation></message>
<message><source>Give at least two things to choose from, as in choice[a,b].</source>
  <translation>请至少给出两个选项，例如 choice[a,b]。</translation></message>
<message><source>Give the NPC a name.</source>
  <translation>请给NPC起个名字。</translation></message>
<message><source>Give the condition a name.</source>
  <translation>请给状态起个名字。</translation></message>
<message><source>Give the damage as dice or a number, such as 1D6.</source>
  <translation>请用骰子或数字给出伤害，如 1D6。</translation></message>
<message><source>Give the field a heading.</source>
  <translation>请填写栏目标题。</translation></message>
<message><source>Give the loss on a success and on a failure, as in 1/1D6.</source>
  <translation>请写明成功和失败时的损失，如 1/1D6。</translation></message>
<message><source>Give the rewards</source>
  <translation>发放奖励</translation></message>
<message><source>Give the skill a name.</source>
  <translation>请填写技能名称。</translation></message>
<message><source>Give the weapon a name.</source>
  <translation>请填写武器名称。</translation></message>
<message><source>Give {name} a price and a quantity first.</source>
  <translation>请先填写{name}的价格和数量。</translation></message>
<message><source>Go on editing</source>
  <translation>继续编辑</translation></message>
<message><source>Go on with the ending</source>
  <translation>继续结团结算</translation></message>
<message><source>Go past the limit</source>
  <translation>超出限制继续重掷</translation></message>
<message><source>Go to a link, and roll it</source>
  <translation>跳到链接，并掷骰</translation></message>
<message><source>Go to the guide's next step</source>
  <translation>进入建卡向导的下一步</translation></message>
<message><source>Go to the next control, or to the next pane</source>
  <translation>移到下一个控件、下一个窗格</translation></message>
<message><source>Go to the next round now</source>
  <translation>直接进入下一轮</translation></message>
<message><source>Gr.</source><comment>skill points</comment>
  <translation>成长</translation></message>
<message><source>Green</source>
  <translation>绿色</translation></message>
<message><source>Grey</source>
  <translation>灰色</translation></message>
<message><source>Grid starts from the left</source>
  <translation>网格距左边</translation></message>
<message><source>Grid starts from the top</source>
  <translation>网格距上边</translation></message>
<message><source>Groups of settings</source>
  <translation>设置分类</translation></message>
<message><source>Grows</source>
  <translation>成长</translation></message>
<message><source>Grows on a roll over {value}</source>
  <translation>点数大于{value}则成长</translation></message>
<message><source>Growth</source>
  <translation>成长</translation></message>
<message><source>Growth</source><comment>skill points</comment>
  <translation>成长</translation></message>
<message><source>Growth and other points count towards no budget: {skills}.</source>
  <translation>“成长”和“其他”两栏不占职业点和兴趣点：{skills}。</translation></message>
<message><source>Growth between scenarios</source>
  <translation>幕间成长</translation></message>
<message><source>Growth is rolled</source>
  <translation>成长检定的时机</translation></message>
<message><source>Growth marks</source>
  <translation>成长标记</translation></message>
<message><source>Growth roll</source>
  <translation>成长检定</translation></message>
<message><source>Growth roll for a skill</source>
  <translation>技能成长检定</translation></message>
<message><source>Growth roll: {skill}</source>
  <translation>成长检定：{skill}</translation></message>
<message><source>Growth rolls</source>
  <translation>成长检定</translation></message>
<message><source>Growth rolls between scenarios</source>
  <translation>幕间成长的检定次数</translation></message>
<message><source>Guides</source>
  <translation>指南</translation></message>
<message><source>HP healed</source>
  <translation>恢复的HP</translation></message>
<message><source>HP healed in a week of rest</source>
  <translation>休养一周恢复的HP</translation></message>
<message><source>HP healed with a kit</source>
  <translation>使用急救包恢复的HP</translation></message>
<message><source>HP regained each round</source>
  <translation>每轮恢复的HP</translation></message>
<message><source>Half</source><comment>damage bonus</comment>
  <translation>一半</translation></message>
<message><source>Half a damage bonus rounds up</source>
  <translation>伤害加值减半时向上取整</translation></message>
<message><source>Half damage</source>
  <translation>伤害减半</translation></message>
<message><source>Halve a skill when no specialty fits</source>
  <translation>没有对应专业时技能减半</translation></message>
<message><source>Hand in</source>
  <translation>交卡</translation></message>
<message><source>Hand in anyway…</source>
  <translation>仍然交卡…</translation></message>
<message><source>Hand to hand</source>
  <translation>近身战斗</translation></message>
<message><source>Handout</source><comment>note</comment>
  <translation>展示材料</translation></message>
<message><source>Handout</source><comment>rules</comment>
  <translation>房规说明</translation></message>
<message><source>Handout for the players</source>
  <translation>给玩家的展示材料</translation></message>
<message><source>Handout shown: {title}</source>
  <translation>已展示：{title}</translation></message>
<message><source>Handout…</source><comment>rules</comment>
  <translation>房规说明…</translation></message>
<message><source>Has already acted in this round</source>
  <translation>本轮已经行动过</translation></message>
<message><source>Has already grown since the last scenario</source>
  <translation>上个模组之后已进行过幕间成长</translation></message>
<message><source>Has growth marks, but is not in the cast.</source>
  <translation>有成长标记，但不在参与者之中。</translation></message>
<message><source>Has not finished a scenario yet</source>
  <translation>尚未完成过任何模组</translation></message>
<message><source>Head</source><comment>combat</comment>
  <translation>头部</translation></message>
<message><source>Heading</source>
  <translation>标题</translation></message>
<message><source>Heal</source>
  <translation>恢复</translation></message>
<message><source>Heal anyway</source>
  <translation>仍然恢复</translation></message>
<message><source>Heal every wound of those who play and are alive, and refill their willpower and energy.</source>
  <translation>治好存活参与者的全部伤势，并回满意志和能量。</translation></message>
<message><source>Heal nothing</source>
  <translation>不恢复</translation></message>
<message><source>Healing</source>
  <translation>恢复</translation></message>
<message><source>Health</source>
  <translation>生命</translation></message>
<message><source>Held</source><comment>combat</comment>
  <translation>被压制</translation></message>
<message><source>Held by</source>
  <translation>被谁擒抱</translation></message>
<message><source>Held by {name}</source>
  <translation>被{name}擒抱</translation></message>
<message><source>Hell</source><comment>lane</comment>
  <translation>地狱</translation></message>
<message><source>Help</source><comment>interference</comment>
  <translation>支援</translation></message>
<message><source>Help +{amount}</source>
  <translation>支援 +{amount}</translation></message>
<message><source>Helped by</source>
  <translation>接受支援</translation></message>
<message><source>Hidden from players</source>
  <translation>对玩家隐藏</translation></message>
<message><source>Hidden: {names}</source>
  <translation>已隐藏：{names}</translation></message>
<message><source>High school or younger</source>
  <translation>高中生及以下</translation></message>
<message><source>Highest attribute at creation</source>
  <translation>建卡时的属性上限</translation></message>
<message><source>Highest interest skill</source>
  <translation>兴趣技能上限</translation></message>
<message><source>Highest skill at creation</source>
  <translation>建卡时的技能上限</translation></message>
<message><source>Highest skill for a beginner</source>
  <translation>新手的技能上限</translation></message>
<message><source>Highest skill rank at creation</source>
  <translation>建卡时的技能等级上限</translation></message>
<message><source>Highest skill rank in play</source>
  <translation>游戏中的技能等级上限</translation></message>
<message><source>Highest starting SAN, Idea, Luck and Know</source>
  <translation>初始SAN、灵感、幸运、知识的上限</translation></message>
<message><source>Highest {highest}, total {total}</source>
  <translation>最大 {highest}，合计 {total}</translation></message>
<message><source>Hindered by</source>
  <translation>受到妨碍</translation></message>
<message><source>Hindrance</source>
  <translation>妨碍</translation></message>
<message><source>Hindrance −{amount}</source>
  <translation>妨碍 −{amount}</translation></message>
<message><source>History</source><comment>of a character</comment>
  <translation>经历</translation></message>
<message><source>Hit</source>
  <translation>命中</translation></message>
<message><source>Hit</source><comment>combat</comment>
  <translation>命中</translation></message>
<message><source>Hit points</source>
  <translation>生命值（HP）</translation></message>
<message><source>Hits of the burst</source>
  <translation>连射命中数</translation></message>
<message><source>Hold</source><comment>combat</comment>
  <translation>压制</translation></message>
<message><source>Hold on</source>
  <translation>强撑</translation></message>
<message><source>Holding on</source>
  <translation>强撑中</translation></message>
<message><source>Holds</source>
  <translation>装弹量</translation></message>
<message><source>Hours of relief from Psychoanalysis</source>
  <translation>精神分析缓解的小时数</translation></message>
<message><source>House &amp;rules</source>
  <translation>房规(&amp;R)</translation></message>
<message><source>House rules</source>
  <translation>房规</translation></message>
<message><source>House rules for {game}. Whatever is not listed here is played as in that game.</source>
  <translation>《{game}》的房规。未列出的部分均按基本规则进行。</translation></message>
<message><source>House rules of {campaign}</source>
  <translation>{campaign}的房规</translation></message>
<message><source>House rules on top of {name}</source>
  <translation>基于“{name}”的房规</translation></message>
<message><source>How a division in a command is rounded when it has no U, R or F after it.</source>
  <translation>指令里的除法后面没写 U、R、F 时如何取整。</translation></message>
<message><source>How characteristics are got</source>
  <translation>属性的决定方式</translation></message>
<message><source>How far one round moves the game clock.</source>
  <translation>每过一轮，游戏时钟前进多久。</translation></message>
<message><source>How long a success lifts indefinite insanity.</source>
  <translation>成功后不定性疯狂缓解多久。</translation></message>
<message><source>How long one unit of temporary insanity lasts outside combat.</source>
  <translation>战斗之外，一单位临时疯狂持续多久。</translation></message>
<message><source>How many</source>
  <translation>数量</translation></message>
<message><source>How many cells a diagonal counts as, for movement and for reach.</source>
  <translation>计算移动和射程时，斜向一格算几格。</translation></message>
<message><source>How many times two rolled characteristics may change places. 99 means no limit.</source>
  <translation>两项已掷出的属性可以互换的次数。99表示不限。</translation></message>
<message><source>How many times wealth may be rolled again. 99 means no limit.</source>
  <translation>资产可以重掷的次数。99表示不限。</translation></message>
<message><source>How much more SAN can be lost before indefinite insanity strikes.</source>
  <translation>再损失多少SAN就会陷入不定性疯狂。</translation></message>
<message><source>How skills were learnt</source>
  <translation>技能的习得理由</translation></message>
<message><source>Iai</source><comment>combat</comment>
  <translation>居合</translation></message>
<message><source>Iai needs a sheathed sword</source>
  <translation>居合需要先收刀</translation></message>
<message><source>Iai strikes first</source>
  <translation>居合先制攻击</translation></message>
<message><source>Idea</source>
  <translation>灵感</translation></message>
<message><source>Idea roll from a loss of</source>
  <translation>触发灵感检定的单次损失</translation></message>
<message><source>Idea {chance}</source>
  <translation>灵感 {chance}</translation></message>
<message><source>If it is later, conditions count down until then</source>
  <translation>往后调时，状态的剩余时间随之减少</translation></message>
<message><source>Impales</source>
  <translation>贯穿</translation></message>
<message><source>Impaling weapons</source>
  <translation>贯穿武器</translation></message>
<message><source>Import</source>
  <translation>导入</translation></message>
<message><source>In a fight</source>
  <translation>战斗中</translation></message>
<message><source>In a grapple</source>
  <translation>擒抱中</translation></message>
<message><source>In a grapple, a head butt's chance is multiplied by</source>
  <translation>擒抱中头槌成功率的倍数</translation></message>
<message><source>In action points (AP).</source>
  <translation>单位为行动点（AP）。</translation></message>
<message><source>In brackets: what chance predicts.</source>
  <translation>括号内为期望值。</translation></message>
<message><source>In cells</source>
  <translation>按格</translation></message>
<message><source>In cells of the map. An empty field follows the rules.</source>
  <translation>以地图格数计。留空则按规则。</translation></message>
<message><source>In combat</source>
  <translation>战斗中</translation></message>
<message><source>In its place</source>
  <translation>替代技能</translation></message>
<message><source>In metres</source>
  <translation>按米</translation></message>
<message><source>In metres, a gun reaches past its base range at a lower chance. In cells, it never does.</source>
  <translation>按米计算时，枪械能以较低成功率射到基础射程之外；按格计算时不能。</translation></message>
<message><source>In metres. Each base range past the first halves the chance.</source>
  <translation>按米计算时，每多一倍基础射程，成功率减半。</translation></message>
<message><source>In one round a fighter does one or the other, and may parry besides.</source>
  <translation>一轮内只能二选一，但仍可招架。</translation></message>
<message><source>In the same cell no roll is needed.</source>
  <translation>同一格内无需检定。</translation></message>
<message><source>In this campaign</source>
  <translation>本团</translation></message>
<message><source>In units. Each is one combat round, or the minutes below.</source>
  <translation>掷出的是单位数：战斗中每单位为一轮，战斗外按下面的分钟数算。</translation></message>
<message><source>In {file}: {reason}</source>
  <translation>{file}中：{reason}</translation></message>
<message><source>Include what only the {referee} may see</source>
  <translation>包含仅{referee}可见的内容</translation></message>
<message><source>Indefinite</source><comment>insanity</comment>
  <translation>不定疯狂</translation></message>
<message><source>Indefinite insanity</source>
  <translation>不定性疯狂</translation></message>
<message><source>Indefinite insanity from a loss of (%)</source>
  <translation>导致不定性疯狂的损失（%）</translation></message>
<message><source>Indefinite insanity is lifted for {time}</source>
  <translation>不定性疯狂缓解{time}</translation></message>
<message><source>Infinite Horror, D10 pools</source>
  <translation>无限恐怖 · D10骰池</translation></message>
<message><source>Information security</source>
  <translation>信息安全</translation></message>
<message><source>Init. {total}</source>
  <translation>先攻{total}</translation></message>
<message><source>Initiative bonus</source>
  <translation>先攻加值</translation></message>
<message><source>Initiative is rolled from the sheet. Add to it with a sign, as in .ri+2.</source>
  <translation>先攻按人物卡掷骰，不能直接指定。修正请带上正负号，如 .ri+2。</translation></message>
<message><source>Injure</source>
  <translation>伤害</translation></message>
<message><source>Insane</source>
  <translation>疯狂</translation></message>
<message><source>Insanity</source>
  <translation>疯狂</translation></message>
<message><source>Insanity due</source>
  <translation>待掷疯狂</translation></message>
<message><source>Installing and backups</source>
  <translation>安装与备份</translation></message>
<message><source>Int.</source><comment>skill points</comment>
  <translation>兴趣</translation></message>
<message><source>Interest</source><comment>skill points</comment>
  <translation>兴趣</translation></message>
<message><source>Interest points</source>
  <translation>兴趣点</translation></message>
<message><source>Interest stops at {limit}</source>
  <translation>兴趣上限{limit}</translation></message>
<message><source>Interfere</source>
  <translation>干涉</translation></message>
<message><source>Interference and Psychology</source>
  <translation>干涉与心理学</translation></message>
<message><source>Interference divisor on a critical</source>
  <translation>干涉除数（大成功）</translation></message>
<message><source>Interference divisor on a special</source>
  <translation>干涉除数（特殊成功）</translation></message>
<message><source>Interference divisor on a success</source>
  <translation>干涉除数（成功）</translation></message>
<message><source>Interference is allowed</source>
  <translation>允许干涉</translation></message>
<message><source>Investigators</source>
  <translation>调查员</translation></message>
<message><source>Is an NPC</source>
  <translation>设为NPC</translation></message>
<message><source>Is broken</source>
  <translation>损坏</translation></message>
<message><source>Is dropped</source>
  <translation>掉落</translation></message>
<message><source>Is not a university student</source>
  <translation>不是大学生</translation></message>
<message><source>Is not marked as playing only at this table</source>
  <translation>未标记为本团专用</translation></message>
<message><source>It also settles a tie that the attributes leave.</source>
  <translation>比较属性后仍然相同时，也掷此骰。</translation></message>
<message><source>It applies to the one who holds and to the one who is held.</source>
  <translation>对擒抱者和被擒抱者都适用。</translation></message>
<message><source>It applies where traits are in use.</source>
  <translation>采用角色特性规则时适用。</translation></message>
<message><source>It comes back when the next round begins.</source>
  <translation>下一轮开始时恢复。</translation></message>
<message><source>It comes off the chance after any doubling.</source>
  <translation>在成功率翻倍之后扣除。</translation></message>
<message><source>It decides whether the year was a good one.</source>
  <translation>决定这一年是否学有所成。</translation></message>
<message><source>It does nothing</source>
  <translation>没有效果</translation></message>
<message><source>It does nothing for indefinite insanity.</source>
  <translation>即一巴掌打醒，对不定性疯狂无效。</translation></message>
<message><source>It holds against one attack.</source>
  <translation>仅对一次攻击有效。</translation></message>
<message><source>It holds for the character as first made.</source>
  <translation>仅针对刚建好的人物。</translation></message>
<message><source>It holds what only the {referee} may see.</source>
  <translation>其中含有仅{referee}可见的内容。</translation></message>
<message><source>It is a folder.</source>
  <translation>这是一个文件夹。</translation></message>
<message><source>It is not {name}'s turn</source>
  <translation>还没轮到{name}</translation></message>
<message><source>It is taken once the move action is gone.</source>
  <translation>移动动作用完后才会消耗。</translation></message>
<message><source>It raises Know and Own Language, and gives no new skill points.</source>
  <translation>知识和母语随之提高，但不增加技能点。</translation></message>
<message><source>It uses up the round, and is never lower than Dodge. Empty means no focused dodge.</source>
  <translation>占用整轮行动，且不低于闪避。留空表示没有集中闪避。</translation></message>
<message><source>It uses up the round.</source>
  <translation>本轮不能再做其他行动。</translation></message>
<message><source>It was not declared</source>
  <translation>未经声明</translation></message>
<message><source>It works offline and sends nothing anywhere.</source>
  <translation>离线运行，不会向任何地方发送数据。</translation></message>
<message><source>Item</source>
  <translation>物品</translation></message>
<message><source>Its attack turns on {name}</source>
  <translation>攻击转向{name}</translation></message>
<message><source>Its name alone means the skill</source>
  <translation>单写专攻名即指该技能</translation></message>
<message><source>Its name is too long.</source>
  <translation>名称太长。</translation></message>
<message><source>Jammed</source>
  <translation>卡壳</translation></message>
<message><source>Jams</source>
  <translation>会卡壳</translation></message>
<message><source>Join the parts of a pool with +, and put &gt;= before a DC.</source>
  <translation>骰池的各项请用 + 连接，DC前面请写 &gt;=。</translation></message>
<message><source>KP</source>
  <translation>KP</translation></message>
<message><source>KP only</source>
  <translation>仅KP可见</translation></message>
<message><source>KP's guide</source>
  <translation>KP指南</translation></message>
<message><source>Keep</source><comment>two sheets</comment>
  <translation>保留</translation></message>
<message><source>Keep the film's plot and handouts here. A dice command in a note rolls with a click.</source>
  <translation>把影片剧情和展示材料放在这里。笔记里的掷骰指令点一下就能掷。</translation></message>
<message><source>Keep your scenario and handouts here. A dice command in a note rolls with a click.</source>
  <translation>把模组和展示材料放在这里。笔记里的掷骰指令点一下就能掷。</translation></message>
<message><source>Keys</source>
  <translation>快捷键</translation></message>
<message><source>Kind</source>
  <translation>类型</translation></message>
<message><source>Kind of damage when none is given</source>
  <translation>未注明时的伤害类型</translation></message>
<message><source>Kind of hit</source>
  <translation>命中类型</translation></message>
<message><source>Kind of unarmed damage</source>
  <translation>徒手的伤害类型</translation></message>
<message><source>Kit: better chance</source>
  <translation>急救包：成功率</translation></message>
<message><source>Kit: better healing</source>
  <translation>急救包：恢复量</translation></message>
<message><source>Knock down</source>
  <translation>摔倒</translation></message>
<message><source>Knock-out</source>
  <translation>击晕</translation></message>
<message><source>Knocked down</source>
  <translation>倒地</translation></message>
<message><source>Know</source>
  <translation>知识</translation></message>
<message><source>Knowledge</source><comment>skill category</comment>
  <translation>知识</translation></message>
<message><source>Labels</source>
  <translation>文字</translation></message>
<message><source>Language</source>
  <translation>语言</translation></message>
<message><source>Language points</source>
  <translation>语言点数</translation></message>
<message><source>Languages</source>
  <translation>语言</translation></message>
<message><source>Last time</source><comment>two sheets</comment>
  <translation>上次</translation></message>
<message><source>Leaning on the Mythos costs {amount} more</source>
  <translation>借助神话知识，多损失 {amount}</translation></message>
<message><source>Least DC of an opposed check</source>
  <translation>对抗判定的最低DC</translation></message>
<message><source>Leave it empty for no limit.</source>
  <translation>留空表示没有上限。</translation></message>
<message><source>Leave it empty for none.</source>
  <translation>留空表示没有。</translation></message>
<message><source>Leave out</source>
  <translation>不导入</translation></message>
<message><source>Ledger</source>
  <translation>收支</translation></message>
<message><source>Left</source><comment>of a pool</comment>
  <translation>当前</translation></message>
<message><source>Leg</source><comment>combat</comment>
  <translation>腿部</translation></message>
<message><source>Length of temporary insanity</source>
  <translation>临时疯狂的持续时间</translation></message>
<message><source>Length of time</source>
  <translation>时长</translation></message>
<message><source>Let go</source>
  <translation>松手</translation></message>
<message><source>Let the app roll</source>
  <translation>由卓番代掷</translation></message>
<message><source>Lethal</source>
  <translation>严重</translation></message>
<message><source>Level</source>
  <translation>等级</translation></message>
<message><source>Level</source><comment>printed sheet</comment>
  <translation>等级</translation></message>
<message><source>Life story</source>
  <translation>生平</translation></message>
<message><source>Light</source>
  <translation>浅色</translation></message>
<message><source>Limits on interest skills count</source>
  <translation>兴趣技能的限制依据</translation></message>
<message><source>Line of five cells</source>
  <translation>五格直线</translation></message>
<message><source>Line {line} is not well-formed TOML: {text} ({reason})</source>
  <translation>第{line}行不符合TOML格式：{text}（{reason}）</translation></message>
<message><source>List of characters</source>
  <translation>人物列表</translation></message>
<message><source>Load it</source>
  <translation>加载</translation></message>
<message><source>Log</source>
  <translation>记录</translation></message>
<message><source>Log entries</source>
  <translation>记录条数</translation></message>
<message><source>Long range</source>
  <translation>远距离</translation></message>
<message><source>Look in:</source>
  <translation>位置：</translation></message>
<message><source>Losing this much at once risks temporary insanity, and brings on a relapse.</source>
  <translation>一次损失达到此值时，可能临时疯狂，并会引起复发。</translation></message>
<message><source>Loss to indefinite insanity</source>
  <translation>距不定性疯狂的损失</translation></message>
<message><source>Losses now count from SAN {san}</source>
  <translation>从SAN {san}重新累计损失</translation></message>
<message><source>Lost</source><comment>investigator</comment>
  <translation>撕卡</translation></message>
<message><source>Luck</source>
  <translation>幸运</translation></message>
<message><source>Luck</source><comment>of the dice</comment>
  <translation>手气</translation></message>
<message><source>Luckier than usual</source>
  <translation>手气很旺</translation></message>
<message><source>MP comes back in full. So does HP, unless you count the weeks of rest.</source>
  <translation>MP全部恢复。不指定休养周数时，HP也全部恢复。</translation></message>
<message><source>Made</source><comment>backup</comment>
  <translation>备份时间</translation></message>
<message><source>Made under other rules: {name}</source>
  <translation>文件用的是另一套规则：{name}</translation></message>
<message><source>Magazine</source>
  <translation>弹匣</translation></message>
<message><source>Magic points</source>
  <translation>魔法值（MP）</translation></message>
<message><source>Make a character</source>
  <translation>开始建卡</translation></message>
<message><source>Make a new one, or choose an NPC and save it as a template.</source>
  <translation>新建一个，或选中NPC后存为模板。</translation></message>
<message><source>Make one here, or drop or paste one from another tool anywhere in this window.</source>
  <translation>在这里新建，或把其他工具的人物卡拖入、粘贴到窗口任意位置。</translation></message>
<message><source>Make or import an investigator first.</source>
  <translation>请先创建或导入调查员。</translation></message>
<message><source>Making a character</source>
  <translation>建卡</translation></message>
<message><source>Making the PDF…</source>
  <translation>正在生成PDF…</translation></message>
<message><source>Malfunction</source>
  <translation>故障</translation></message>
<message><source>Malfunction from {number}</source>
  <translation>故障值 {number}</translation></message>
<message><source>Map</source>
  <translation>地图</translation></message>
<message><source>Map settings</source>
  <translation>地图设置</translation></message>
<message><source>Map {number}</source>
  <translation>地图{number}</translation></message>
<message><source>Maps</source>
  <translation>地图</translation></message>
<message><source>Maps of either kind can be added at any time.</source>
  <translation>两种地图都可以随时添加。</translation></message>
<message><source>Mark: {cause}</source>
  <translation>标记：{cause}</translation></message>
<message><source>Marks collect by themselves from: {results}. Click one to strike it.</source>
  <translation>{results}会自动获得标记。点击标记可划去一个。</translation></message>
<message><source>Marks that always grow</source>
  <translation>必定成长的标记</translation></message>
<message><source>Martial art</source>
  <translation>武术</translation></message>
<message><source>Martial arts</source>
  <translation>武术技能</translation></message>
<message><source>Martial arts can parry</source>
  <translation>武术可以招架</translation></message>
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
  <translation>扣除神话技能前的SAN上限</translation></message>
<message><source>Maximum SAN is this less the Cthulhu Mythos skill.</source>
  <translation>SAN上限等于此数减去克苏鲁神话技能。</translation></message>
<message><source>Maximum {what}</source>
  <translation>{what}上限</translation></message>
<message><source>Mean</source>
  <translation>期望值</translation></message>
<message><source>Meant when none is given</source>
  <translation>未写专攻时默认指它</translation></message>
<message><source>Meets the rules</source>
  <translation>符合规则</translation></message>
<message><source>Melee</source>
  <translation>近战</translation></message>
<message><source>Melee and treatment reach, in cells</source>
  <translation>近战与治疗可及的格数</translation></message>
<message><source>Mend these first, or talk them over with the {referee}.</source>
  <translation>请先修改以下各项，或与{referee}商量。</translation></message>
<message><source>Mend these, or ask the {referee} to waive them.</source>
  <translation>请修改这些项目，或请{referee}特许。</translation></message>
<message><source>Mental</source><comment>attribute group</comment>
  <translation>心智</translation></message>
<message><source>Metres for a cell</source>
  <translation>每格米数</translation></message>
<message><source>Metres in one move</source>
  <translation>速度（每次移动的米数）</translation></message>
<message><source>Middle range (m)</source>
  <translation>中距离（米）</translation></message>
<message><source>Mine</source><comment>two sheets</comment>
  <translation>我的</translation></message>
<message><source>Minimum age</source>
  <translation>最低年龄</translation></message>
<message><source>Minimum damage</source>
  <translation>最小伤害</translation></message>
<message><source>Minutes in a unit</source>
  <translation>每单位的分钟数</translation></message>
<message><source>Mishap</source>
  <translation>不利影响</translation></message>
<message><source>Miss</source>
  <translation>未命中</translation></message>
<message><source>Miss</source><comment>combat</comment>
  <translation>未命中</translation></message>
<message><source>Mix both kinds of points</source>
  <translation>职业点与兴趣点混点</translation></message>
<message><source>Mixed points</source>
  <translation>不可混点</translation></message>
<message><source>Mod. ±0</source>
  <translation>修正 ±0</translation></message>
<message><source>Modifier</source><comment>combat</comment>
  <translation>修正</translation></message>
<message><source>Modifier for the next roll</source>
  <translation>下一次掷骰的修正</translation></message>
<message><source>Modifiers</source><comment>on a sheet</comment>
  <translation>加值</translation></message>
<message><source>Modifiers do not count toward it.</source>
  <translation>不计入加值。</translation></message>
<message><source>Money</source>
  <translation>财产</translation></message>
<message><source>Month by month: {changes}</source>
  <translation>逐月：{changes}</translation></message>
<message><source>Months of indefinite insanity</source>
  <translation>不定性疯狂的月数</translation></message>
<message><source>Months of treatment</source>
  <translation>逐月治疗</translation></message>
<message><source>Months of treatment: {count}</source>
  <translation>治疗{count}个月</translation></message>
<message><source>More for this fight</source>
  <translation>更多战斗操作</translation></message>
<message><source>More may match. Type more of the word.</source>
  <translation>可能还有更多结果，请继续输入以缩小范围。</translation></message>
<message><source>Most occupation skills</source>
  <translation>本职技能数量上限</translation></message>
<message><source>Most traits</source>
  <translation>角色特性的最多个数</translation></message>
<message><source>Mother tongue</source>
  <translation>母语</translation></message>
<message><source>Mother tongue only</source>
  <translation>仅限母语</translation></message>
<message><source>Mother tongue only, up to Intelligence</source>
  <translation>智力不高于此值时仅限母语</translation></message>
<message><source>Move</source><comment>combat</comment>
  <translation>移动</translation></message>
<message><source>Move</source><comment>in a fight</comment>
  <translation>移动</translation></message>
<message><source>Move</source><comment>stat block</comment>
  <translation>移动</translation></message>
<message><source>Move action</source>
  <translation>移动动作</translation></message>
<message><source>Move actions in a round</source>
  <translation>每轮的移动动作数</translation></message>
<message><source>Move down</source>
  <translation>下移</translation></message>
<message><source>Move on</source>
  <translation>推进</translation></message>
<message><source>Move the clock on</source>
  <translation>推进时间</translation></message>
<message><source>Move the clock on…</source>
  <translation>推进时间…</translation></message>
<message><source>Move the token, or use a tool on a cell; Shift drags</source>
  <translation>移动棋子，或在格子上使用工具；按住 Shift 拖动</translation></message>
<message><source>Move to the archive</source>
  <translation>移入归档</translation></message>
<message><source>Move to the bin</source>
  <translation>移入回收站</translation></message>
<message><source>Move up</source>
  <translation>上移</translation></message>
<message><source>Move {distance}</source>
  <translation>移动{distance}</translation></message>
<message><source>Moved on the map: {names}</source>
  <translation>在地图上移动：{names}</translation></message>
<message><source>Multiplier</source>
  <translation>倍率</translation></message>
<message><source>Multipliers merge before anything is added: ×2 and ×4 make ×5, but ×8 on a price or a range.</source>
  <translation>先合并乘数，再算加数：×2与×4合为×5，作用于价格或射程时则为×8。</translation></message>
<message><source>My characters</source>
  <translation>我的人物卡</translation></message>
<message><source>Mythos</source>
  <translation>克苏鲁神话</translation></message>
<message><source>Mythos +{amount}</source>
  <translation>克苏鲁神话 +{amount}</translation></message>
<message><source>Mythos adds to the chance</source>
  <translation>神话带来的成功率加值</translation></message>
<message><source>Mythos adds to the loss on a failure</source>
  <translation>失败时因神话追加的损失</translation></message>
<message><source>Mythos adds to the loss on a success</source>
  <translation>成功时因神话追加的损失</translation></message>
<message><source>Mythos and rewards</source>
  <translation>神话技能与奖励</translation></message>
<message><source>Mythos for a first scenario</source>
  <translation>新卡获得的神话技能</translation></message>
<message><source>Mythos for a first scenario, if driven insane</source>
  <translation>新卡疯狂时获得的神话技能</translation></message>
<message><source>Mythos for a later scenario</source>
  <translation>老卡获得的神话技能</translation></message>
<message><source>Mythos for a later scenario, if driven insane</source>
  <translation>老卡疯狂时获得的神话技能</translation></message>
<message><source>Mythos for each later insanity</source>
  <translation>此后每次疯狂获得的神话技能</translation></message>
<message><source>Mythos for the first insanity</source>
  <translation>首次疯狂获得的神话技能</translation></message>
<message><source>Mythos may be added to a SAN check</source>
  <translation>理智检定可加上克苏鲁神话</translation></message>
<message><source>NPC templates</source>
  <translation>NPC模板</translation></message>
<message><source>NPC templates added: {added}. Updated: {updated}.</source>
  <translation>已添加{added}个NPC模板，更新{updated}个。</translation></message>
<message><source>NPC templates belong in a campaign, not in a player's library. Open a campaign first.</source>
  <translation>NPC模板只能放进团里，不能放进“我的人物卡”。请先打开一个团。</translation></message>
<message><source>NPCs</source>
  <translation>NPC</translation></message>
<message><source>NPCs already made from it do not change.</source>
  <translation>已生成的NPC不会随之改变。</translation></message>
<message><source>Name</source>
  <translation>名称</translation></message>
<message><source>Name</source><comment>of a character</comment>
  <translation>姓名</translation></message>
<message><source>Name of a new row</source>
  <translation>新条目的名称</translation></message>
<message><source>Name the skill</source>
  <translation>设置技能名称</translation></message>
<message><source>Names of the whole skill</source>
  <translation>整个技能的别名</translation></message>
<message><source>Needs a professional reason</source>
  <translation>需要专业理由</translation></message>
<message><source>Needs a reason</source>
  <translation>请填写习得理由</translation></message>
<message><source>Needs consent</source>
  <translation>需KP同意</translation></message>
<message><source>Needs {condition}</source>
  <translation>目标 {condition}</translation></message>
<message><source>Negotiate</source>
  <translation>交涉</translation></message>
<message><source>Neither occupation nor interest points may go on these.</source>
  <translation>这些技能不能分配职业点或兴趣点。</translation></message>
<message><source>Never</source>
  <translation>不适用</translation></message>
<message><source>New</source><comment>a row</comment>
  <translation>新增</translation></message>
<message><source>New</source><comment>character</comment>
  <translation>新人物</translation></message>
<message><source>New NPC</source>
  <translation>新建NPC</translation></message>
<message><source>New campaign</source>
  <translation>开新团</translation></message>
<message><source>New campaign…</source>
  <translation>开新团…</translation></message>
<message><source>New character</source>
  <translation>新建人物</translation></message>
<message><source>New film</source>
  <translation>新影片</translation></message>
<message><source>New magazine: {paid} of {cost} AP</source>
  <translation>更换弹匣：{paid}/{cost} AP</translation></message>
<message><source>New map: {kind}</source>
  <translation>新建地图：{kind}</translation></message>
<message><source>New scene</source>
  <translation>新场景</translation></message>
<message><source>New template</source>
  <translation>新建模板</translation></message>
<message><source>New zone</source>
  <translation>新建区域</translation></message>
<message><source>Newer built-in rules…</source>
  <translation>内置规则有更新…</translation></message>
<message><source>Next</source>
  <translation>下一步</translation></message>
<message><source>Next character</source>
  <translation>下一个人物</translation></message>
<message><source>Next film: give it a title and tick who plays</source>
  <translation>下一部影片：输入片名并勾选参与者</translation></message>
<message><source>Next page</source>
  <translation>下一页</translation></message>
<message><source>Next pane</source>
  <translation>下一个窗格</translation></message>
<message><source>Next round</source>
  <translation>下一轮</translation></message>
<message><source>Next scenario: give it a title and tick who plays</source>
  <translation>下一个模组：输入标题并勾选参与者</translation></message>
<message><source>Next step</source>
  <translation>下一步</translation></message>
<message><source>No</source>
  <translation>否</translation></message>
<message><source>No action twice in a round</source>
  <translation>同一行动每轮只能一次</translation></message>
<message><source>No backup could be made. {reason}</source>
  <translation>无法备份。{reason}</translation></message>
<message><source>No called shot</source>
  <translation>不瞄准部位</translation></message>
<message><source>No cap on the focused dodge</source>
  <translation>集中闪避不设上限</translation></message>
<message><source>No cell is within the move</source>
  <translation>没有可移动到的格子</translation></message>
<message><source>No character was found in this. Takuban reads its own files, いあきゃら, キャラクター保管所, CCFOLIA, Udonarium, HKTRPG, chat palettes and .st strings.</source>
  <translation>没有读到人物卡。可以导入的有：卓番的文件、骰娘的 .st 指令、CCFOLIA、Udonarium、HKTRPG、聊天面板、いあきゃら和キャラクター保管所。</translation></message>
<message><source>No characters yet</source>
  <translation>还没有人物</translation></message>
<message><source>No criticals or fumbles</source>
  <translation>没有大成功和大失败</translation></message>
<message><source>No damage</source><comment>creature</comment>
  <translation>不受伤害</translation></message>
<message><source>No dice are rolled.</source>
  <translation>无需掷骰。</translation></message>
<message><source>No dodge or parry</source>
  <translation>不闪避也不招架</translation></message>
<message><source>No dodging and attacking in one round</source>
  <translation>同一轮不能既闪避又攻击</translation></message>
<message><source>No effect</source>
  <translation>无效果</translation></message>
<message><source>No effect: it declared no attack</source>
  <translation>无效：对方没有声明攻击</translation></message>
<message><source>No effect: someone else is within its reach</source>
  <translation>无效：其范围内有其他目标</translation></message>
<message><source>No fight is going on.</source>
  <translation>当前没有战斗。</translation></message>
<message><source>No film has ended yet</source>
  <translation>还没有已结束的影片</translation></message>
<message><source>No foe is left standing</source>
  <translation>已没有能行动的敌人</translation></message>
<message><source>No font on this computer has “{text}”. Install one, such as Noto Sans CJK.</source>
  <translation>这台电脑上没有能显示“{text}”的字体。请安装 Noto Sans CJK 等字体。</translation></message>
<message><source>No full move in two rounds running</source>
  <translation>不能连续两轮全力移动</translation></message>
<message><source>No growth</source>
  <translation>未成长</translation></message>
<message><source>No interest points</source>
  <translation>不可用兴趣点</translation></message>
<message><source>No kit</source><comment>combat</comment>
  <translation>不用急救包</translation></message>
<message><source>No limit</source>
  <translation>不限</translation></message>
<message><source>No limit</source><comment>of time</comment>
  <translation>不限时</translation></message>
<message><source>No longer hidden: {names}</source>
  <translation>不再隐藏：{names}</translation></message>
<message><source>No longer: {finding}</source>
  <translation>不再违规：{finding}</translation></message>
<message><source>No loss is rolled after a critical SAN check.</source>
  <translation>理智检定大成功时不掷损失。</translation></message>
<message><source>No marks</source>
  <translation>没有标记</translation></message>
<message><source>No martial art</source>
  <translation>不用武术</translation></message>
<message><source>No notes yet</source>
  <translation>还没有笔记</translation></message>
<message><source>No order of shares fits</source>
  <translation>任何分配顺序都不符</translation></message>
<message><source>No parry stops a bullet.</source>
  <translation>子弹无法招架。</translation></message>
<message><source>No problems found</source>
  <translation>未发现问题</translation></message>
<message><source>No problems so far</source>
  <translation>暂无问题</translation></message>
<message><source>No program on this computer opens a PDF. Save it, and print it elsewhere.</source>
  <translation>这台电脑上没有能打开PDF的程序。请先保存，再到别处打印。</translation></message>
<message><source>No roll</source>
  <translation>不检定</translation></message>
<message><source>No rows yet</source>
  <translation>还没有条目</translation></message>
<message><source>No scenario has ended yet</source>
  <translation>还没有已结束的模组</translation></message>
<message><source>No scenario is being played. Begin one from the Scenario menu.</source>
  <translation>当前没有进行中的模组。请从“模组”菜单开始一个。</translation></message>
<message><source>No setting gets a new value.</source>
  <translation>没有任何设置的值会改变。</translation></message>
<message><source>No setting matches</source>
  <translation>没有匹配的设置</translation></message>
<message><source>No sheet changes, and none breaks a new rule.</source>
  <translation>没有人物卡的数值会改变，也没有新的违规。</translation></message>
<message><source>No sheet may raise these, and occupations offer the other skill in their place.</source>
  <translation>这些技能不可加点，职业改为提供替代技能。</translation></message>
<message><source>No skill to show. Change the search or the filter, or add a skill with +.</source>
  <translation>没有符合的技能。请更改搜索或筛选，或点 + 添加技能。</translation></message>
<message><source>No spell is on the sheet</source>
  <translation>人物卡上没有法术</translation></message>
<message><source>No spells or tomes yet. Give each its MP and SAN costs, and one click pays them.</source>
  <translation>还没有法术或典籍。填好MP和SAN消耗后，点一下即可扣除。</translation></message>
<message><source>No such dice have been rolled yet</source>
  <translation>还没有掷过这类骰子</translation></message>
<message><source>No sword is drawn</source>
  <translation>没有拔刀</translation></message>
<message><source>No templates yet</source>
  <translation>还没有模板</translation></message>
<message><source>No untreated wound</source>
  <translation>没有未处理的伤口</translation></message>
<message><source>No value changes.</source>
  <translation>没有数值需要改动。</translation></message>
<message><source>No way leads there</source>
  <translation>没有通往那里的路</translation></message>
<message><source>No way through</source>
  <translation>无路可走</translation></message>
<message><source>No weapon fits</source>
  <translation>没有合适的武器</translation></message>
<message><source>No weapons yet. Add one from the rules' table, or one of your own.</source>
  <translation>还没有武器。可从规则的武器表添加，也可以自定义。</translation></message>
<message><source>Nobody</source><comment>combat</comment>
  <translation>无人</translation></message>
<message><source>Nobody holds them</source>
  <translation>没有被擒抱</translation></message>
<message><source>Nobody in the team has anything to restore.</source>
  <translation>队里没有人需要修复。</translation></message>
<message><source>Nobody is able to</source>
  <translation>没有人能做到</translation></message>
<message><source>Nobody is here.</source>
  <translation>这里还没有人物。</translation></message>
<message><source>Nobody is playing</source>
  <translation>没有参与者</translation></message>
<message><source>Nobody is there to fight</source>
  <translation>没有参战者</translation></message>
<message><source>Nobody is there to see it. Tick them on the Party tab.</source>
  <translation>没有目击者。请在队伍页中勾选。</translation></message>
<message><source>Nobody is ticked. Tick those whom this is for.</source>
  <translation>没有勾选任何人，请先勾选对象。</translation></message>
<message><source>Nobody makes one in two rounds running.</source>
  <translation>不能连续两轮进行。</translation></message>
<message><source>None</source><comment>an empty setting</comment>
  <translation>无</translation></message>
<message><source>None</source><comment>combat</comment>
  <translation>无</translation></message>
<message><source>None</source><comment>damage bonus</comment>
  <translation>无</translation></message>
<message><source>None</source><comment>magazine</comment>
  <translation>无</translation></message>
<message><source>None is recorded: the characteristics were typed in, bought or imported.</source>
  <translation>没有记录：属性是手填、购点或导入的。</translation></message>
<message><source>Normal</source><comment>phase</comment>
  <translation>通常阶段</translation></message>
<message><source>Not an occupation skill</source>
  <translation>非本职技能</translation></message>
<message><source>Not done: {steps}</source>
  <translation>尚未结算：{steps}</translation></message>
<message><source>Not filled in yet: {fields}.</source>
  <translation>还没填写：{fields}。</translation></message>
<message><source>Not human</source>
  <translation>非人类</translation></message>
<message><source>Not read</source>
  <translation>未能读取的内容</translation></message>
<message><source>Not used here</source>
  <translation>本团不采用</translation></message>
<message><source>Not within {lowest} to {highest}</source>
  <translation>不在{lowest}至{highest}之间</translation></message>
<message><source>Note</source><comment>tab</comment>
  <translation>笔记</translation></message>
<message><source>Notes</source>
  <translation>备注</translation></message>
<message><source>Notes</source><comment>tab</comment>
  <translation>笔记</translation></message>
<message><source>Notes: looks, habits, tactics, spells</source>
  <translation>备注：外貌、习性、战术、法术</translation></message>
<message><source>Nothing differs</source>
  <translation>没有任何改动</translation></message>
<message><source>Nothing differs.</source>
  <translation>没有差异。</translation></message>
<message><source>Nothing is declared in this kind of fight.</source>
  <translation>这种战斗没有行动声明。</translation></message>
<message><source>Nothing matches.</source>
  <translation>没有匹配的内容。</translation></message>
<message><source>Nothing on this sheet is found to break the rules.</source>
  <translation>这张人物卡没有发现不符合规则之处。</translation></message>
<message><source>Nothing to parry with</source>
  <translation>没有可用于招架的武器</translation></message>
<message><source>Nothing to treat</source>
  <translation>无需治疗</translation></message>
<message><source>Nothing unusual: fair dice fall like this.</source>
  <translation>一切正常，在随机波动的范围内。</translation></message>
<message><source>Nothing yet. Each scenario that ends is written here.</source>
  <translation>还没有记录。每个模组结团后都会记在这里。</translation></message>
<message><source>Now</source><comment>two sheets</comment>
  <translation>这次</translation></message>
<message><source>Now starting from {name}.</source>
  <translation>现在以“{name}”为基础。</translation></message>
<message><source>OK</source>
  <translation>确定</translation></message>
<message><source>Occ.</source><comment>skill points</comment>
  <translation>职业</translation></message>
<message><source>Occupation</source>
  <translation>职业</translation></message>
<message><source>Occupation</source><comment>skill points</comment>
  <translation>职业</translation></message>
<message><source>Occupation and interest points may mix</source>
  <translation>职业点与兴趣点可以混点</translation></message>
<message><source>Occupation points</source>
  <translation>职业点</translation></message>
<message><source>Occupation skill</source>
  <translation>本职技能</translation></message>
<message><source>Occupation skills</source>
  <translation>本职技能</translation></message>
<message><source>Occupation skills: {count}</source>
  <translation>本职技能：{count}个</translation></message>
<message><source>Occupations</source>
  <translation>职业</translation></message>
<message><source>Occupations off the list are allowed</source>
  <translation>允许职业表以外的职业</translation></message>
<message><source>Occupations that may always mix</source>
  <translation>始终可以混点的职业</translation></message>
<message><source>Occupations that need the KP's consent</source>
  <translation>需要KP同意的职业</translation></message>
<message><source>Odds</source>
  <translation>概率</translation></message>
<message><source>Odds of the typed roll…</source>
  <translation>当前指令的概率…</translation></message>
<message><source>Odds of {command}</source>
  <translation>{command} 的概率</translation></message>
<message><source>Of an insanity that is lifted, or that stayed as an after-effect.</source>
  <translation>适用于已缓解或留下后遗症的疯狂。</translation></message>
<message><source>Of the SAN held at the start of the scenario, or at the KP's last reset.</source>
  <translation>以模组开始时或KP上次重置时的SAN为准。</translation></message>
<message><source>Of the skills</source>
  <translation>所属技能</translation></message>
<message><source>Off</source><comment>switch</comment>
  <translation>关</translation></message>
<message><source>Offered at the end of a scenario, where the KP can change it for each investigator.</source>
  <translation>结团时的默认值，KP可为每位调查员单独修改。</translation></message>
<message><source>On</source><comment>switch</comment>
  <translation>开</translation></message>
<message><source>On a D100. A failed month leaves the illness as an after-effect.</source>
  <translation>掷D100。有一个月失败就会留下后遗症。</translation></message>
<message><source>Once for each wound.</source>
  <translation>每处伤口一次。</translation></message>
<message><source>Once in each film.</source>
  <translation>每部影片一次。</translation></message>
<message><source>Once in each scene.</source>
  <translation>每场景一次。</translation></message>
<message><source>One SAN check takes less than</source>
  <translation>单次理智损失的上限</translation></message>
<message><source>One character can have {limit:,} values at most.</source>
  <translation>一张人物卡最多只能有{limit:,}项数值。</translation></message>
<message><source>One command can roll {limit:,} dice at most.</source>
  <translation>一条指令最多掷{limit:,}颗骰子。</translation></message>
<message><source>One fewer</source>
  <translation>减少一个</translation></message>
<message><source>One fight holds up to {limit}, not {count}.</source>
  <translation>一场战斗最多容纳{limit}名角色，加入后会有{count}名。</translation></message>
<message><source>One fight holds up to {limit}, not {count}. On the map, select the tokens that fight.</source>
  <translation>一场战斗最多容纳{limit}名角色，现在有{count}名。请在地图上选中要参战的棋子。</translation></message>
<message><source>One file can hold {limit} characters at most.</source>
  <translation>一个文件最多只能包含{limit}个人物。</translation></message>
<message><source>One mark a skill in a scenario</source>
  <translation>每个模组中每项技能限一个标记</translation></message>
<message><source>One more</source>
  <translation>增加一个</translation></message>
<message><source>One move covers {distance}</source>
  <translation>一次可移动{distance}</translation></message>
<message><source>One of them is rolled if the KP asks.</source>
  <translation>KP要求时检定其中一项。</translation></message>
<message><source>One of these gains too, besides the skills of the field.</source>
  <translation>除所学专业的技能外，其中一项也会提高。</translation></message>
<message><source>One roll earns one mark at most. With none chosen, only the KP gives marks.</source>
  <translation>一次检定最多获得一个标记。全不选时，只由KP给予标记。</translation></message>
<message><source>One roll for each month of an indefinite insanity. A failed month leaves an after-effect.</source>
  <translation>不定性疯狂每个月检定一次。只要有一个月失败，就会留下后遗症。</translation></message>
<message><source>One side has nobody left standing. Ctrl+B ends the fight.</source>
  <translation>有一方已无人能行动。按 Ctrl+B 结束战斗。</translation></message>
<message><source>One wound of this share of current HP calls for a shock roll. 0 means never.</source>
  <translation>单次伤害达到当前HP的这一比例时，进行休克检定。0表示不检定。</translation></message>
<message><source>Only a sword attacks and parries in one round</source>
  <translation>只有刀剑能在同一轮攻击并招架</translation></message>
<message><source>Only an unconscious character can hold on.</source>
  <translation>只有昏迷的人物才能强撑。</translation></message>
<message><source>Only as the sword is drawn. It allows no dodge, parry or cover.</source>
  <translation>仅限拔刀时，无法闪避、招架或掩护。</translation></message>
<message><source>Only humans can be knocked out</source>
  <translation>只有人类会被击晕</translation></message>
<message><source>Only occupation points may go on these.</source>
  <translation>这些技能只能加职业点。</translation></message>
<message><source>Only readied firearms act now. Skip to act by DEX</source>
  <translation>现在只能用已备好的枪械射击，跳过后按DEX顺序行动</translation></message>
<message><source>Only roll it</source>
  <translation>只掷骰</translation></message>
<message><source>Only the total is known. Points not accounted for: {count}</source>
  <translation>只知道合计值。来源不明的点数：{count}</translation></message>
<message><source>Only with points</source>
  <translation>仅显示已加点</translation></message>
<message><source>Only {limit} to choose</source>
  <translation>只能选{limit}个</translation></message>
<message><source>Open a ruleset file…</source>
  <translation>打开规则文件…</translation></message>
<message><source>Open or drop a file</source>
  <translation>打开或拖入文件</translation></message>
<message><source>Open or import</source>
  <translation>打开或导入</translation></message>
<message><source>Open or import…</source>
  <translation>打开或导入…</translation></message>
<message><source>Open recent</source>
  <translation>最近打开</translation></message>
<message><source>Open the menu that a right click would</source>
  <translation>打开右键菜单</translation></message>
<message><source>Open the sheet</source>
  <translation>打开人物卡</translation></message>
<message><source>Open the window. Without one: {commands}, each with its own --help.</source>
  <translation>打开窗口。不开窗口的子命令：{commands}，各有 --help。</translation></message>
<message><source>Opened in your PDF viewer. Print it from there.</source>
  <translation>已用PDF阅读器打开，请在那里打印。</translation></message>
<message><source>Opponent</source>
  <translation>对手</translation></message>
<message><source>Opposed by {name}</source>
  <translation>与{name}对抗</translation></message>
<message><source>Options</source>
  <translation>选项</translation></message>
<message><source>Or share the total among the eight.</source>
  <translation>或者将总点数分配给八项属性。</translation></message>
<message><source>Ordinary hit</source>
  <translation>普通命中</translation></message>
<message><source>Other</source><comment>skill points</comment>
  <translation>其他</translation></message>
<message><source>Other action</source>
  <translation>其他行动</translation></message>
<message><source>Other details</source>
  <translation>其他细节</translation></message>
<message><source>Other multipliers</source>
  <translation>其他倍率</translation></message>
<message><source>Other names</source>
  <translation>别名</translation></message>
<message><source>Other rules</source>
  <translation>规则不同</translation></message>
<message><source>Other skills</source>
  <translation>其他可用技能</translation></message>
<message><source>Other skills</source><comment>printed sheet</comment>
  <translation>其他技能</translation></message>
<message><source>Others take ordinary damage.</source>
  <translation>非人类承受普通伤害。</translation></message>
<message><source>Out of reach</source>
  <translation>范围外</translation></message>
<message><source>Outside combat</source>
  <translation>战斗外</translation></message>
<message><source>Outside {low}–{high}</source>
  <translation>超出{low}～{high}</translation></message>
<message><source>Over the cap of {cap}</source>
  <translation>超过上限{cap}</translation></message>
<message><source>Over the limit of {limit}</source>
  <translation>超过限制{limit}</translation></message>
<message><source>Overdrawn</source>
  <translation>已透支</translation></message>
<message><source>Override derived values</source>
  <translation>手动设置衍生属性</translation></message>
<message><source>Own points formula</source>
  <translation>专用点数公式</translation></message>
<message><source>Own skills</source>
  <translation>自定义技能</translation></message>
<message><source>Paid from</source>
  <translation>能量池</translation></message>
<message><source>Paradise</source><comment>lane</comment>
  <translation>乐园</translation></message>
<message><source>Parried</source>
  <translation>被招架</translation></message>
<message><source>Parries in a round</source>
  <translation>每轮招架次数</translation></message>
<message><source>Parry</source>
  <translation>招架</translation></message>
<message><source>Parry too</source>
  <translation>同时招架</translation></message>
<message><source>Partial success</source>
  <translation>部分成功</translation></message>
<message><source>Party</source>
  <translation>队伍</translation></message>
<message><source>Pass the year</source>
  <translation>度过这一年</translation></message>
<message><source>Passed by</source>
  <translation>不参与结算</translation></message>
<message><source>Past films</source>
  <translation>已结束的影片</translation></message>
<message><source>Past scenarios</source>
  <translation>已结束的模组</translation></message>
<message><source>Past the end of the damage bonus table, each step of this size adds one D6.</source>
  <translation>超出伤害加值表后，STR+SIZ每增加此数，就再加1D6。</translation></message>
<message><source>Paste a character</source>
  <translation>粘贴人物卡</translation></message>
<message><source>Paste a picture</source>
  <translation>粘贴图片</translation></message>
<message><source>Pay</source>
  <translation>兑换</translation></message>
<message><source>Penalties come off afterwards.</source>
  <translation>减值在此之后扣除。</translation></message>
<message><source>Penalty for a leg</source>
  <translation>瞄准腿部的减值</translation></message>
<message><source>Penalty for an arm</source>
  <translation>瞄准手臂的减值</translation></message>
<message><source>Penalty for the head</source>
  <translation>瞄准头部的减值</translation></message>
<message><source>Permanent insanity</source>
  <translation>永久疯狂</translation></message>
<message><source>Personality</source>
  <translation>性格</translation></message>
<message><source>Physical</source><comment>attribute group</comment>
  <translation>生理</translation></message>
<message><source>Pick a group on the left, or search for the rule to change.</source>
  <translation>请在左侧选择分类，或搜索想修改的规则。</translation></message>
<message><source>Pick an action, and take the next step</source>
  <translation>选择行动，并执行下一步</translation></message>
<message><source>Pick on the sheet, and roll the pool</source>
  <translation>在人物卡上选属性和技能，然后掷骰</translation></message>
<message><source>Pick one: choice[a,b,c]</source>
  <translation>随机抽取：choice[a,b,c]</translation></message>
<message><source>Pick or type one</source>
  <translation>选择或输入</translation></message>
<message><source>Pick {count} different skills. Each gets one growth roll.</source>
  <translation>选择{count}项不同的技能，每项进行一次成长检定。</translation></message>
<message><source>Pick {count} skills of the field. Each gains {bonus}.</source>
  <translation>选择{count}项所学专业的技能，每项+{bonus}。</translation></message>
<message><source>Picture {number}</source>
  <translation>图片{number}</translation></message>
<message><source>Pictures</source>
  <translation>图片</translation></message>
<message><source>Pin</source>
  <translation>固定</translation></message>
<message><source>Pin skills</source>
  <translation>常用技能</translation></message>
<message><source>Pin this roll</source>
  <translation>固定这条指令</translation></message>
<message><source>Pinned rolls</source>
  <translation>固定的指令</translation></message>
<message><source>Pixels for a cell</source>
  <translation>每格像素</translation></message>
<message><source>Place on the map</source>
  <translation>放到地图上</translation></message>
<message><source>Plain text</source>
  <translation>纯文本</translation></message>
<message><source>Play goes on in {name}.</source>
  <translation>之后的内容将保存到{name}。</translation></message>
<message><source>Play this campaign by {name}?</source>
  <translation>要让本团改用“{name}”吗？</translation></message>
<message><source>Player characters</source>
  <translation>玩家人物</translation></message>
<message><source>Player screen</source>
  <translation>玩家画面</translation></message>
<message><source>Player's guide</source>
  <translation>玩家指南</translation></message>
<message><source>Players see the question and the KP's answer, never the die.</source>
  <translation>玩家只看到问题和KP的回答，看不到点数。</translation></message>
<message><source>Players see the question and your answer, never the die.</source>
  <translation>玩家只看到问题和你的回答，看不到点数。</translation></message>
<message><source>Players' version</source>
  <translation>玩家版</translation></message>
<message><source>Plays only at this table</source>
  <translation>本团专用</translation></message>
<message><source>Point at a bar, or press ← and →, to read it.</source>
  <translation>把鼠标移到柱子上，或按 ← → 键查看数值。</translation></message>
<message><source>Point-blank</source>
  <translation>抵近射击</translation></message>
<message><source>Point-blank multiplies the chance by</source>
  <translation>抵近射击成功率的倍数</translation></message>
<message><source>Point-blank multiplies the penalty by</source>
  <translation>抵近射击时减值的倍数</translation></message>
<message><source>Point-blank, in feet</source>
  <translation>抵近射击的距离（英尺）</translation></message>
<message><source>Points</source><comment>creation step</comment>
  <translation>加点</translation></message>
<message><source>Points free: {free} of {total}</source>
  <translation>剩余点数{free}/{total}</translation></message>
<message><source>Points left</source>
  <translation>剩余点数</translation></message>
<message><source>Points left: {count}</source>
  <translation>剩余点数：{count}</translation></message>
<message><source>Points may not raise a skill above this. A higher base value, and later growth, are legal.</source>
  <translation>加点不能使技能超过此值。初始值本来就更高，或之后靠成长超过，不算违规。</translation></message>
<message><source>Pool: {working} = {total}</source>
  <translation>DP：{working} = {total}</translation></message>
<message><source>Pools of D10s</source>
  <translation>D10骰池</translation></message>
<message><source>Portrait</source>
  <translation>头像</translation></message>
<message><source>Powers</source>
  <translation>能力</translation></message>
<message><source>Pre-emptive</source>
  <translation>先制阶段</translation></message>
<message><source>Preparing the picture…</source>
  <translation>正在处理图片…</translation></message>
<message><source>Press F1 for the guides, or type only a dot to see the bots' commands.</source>
  <translation>按F1打开指南；只输入一个“.”，会列出能用的骰娘指令。</translation></message>
<message><source>Previous character</source>
  <translation>上一个人物</translation></message>
<message><source>Previous page</source>
  <translation>上一页</translation></message>
<message><source>Previous pane</source>
  <translation>上一个窗格</translation></message>
<message><source>Price</source>
  <translation>价格</translation></message>
<message><source>Print as PDF…</source>
  <translation>打印为PDF…</translation></message>
<message><source>Print…</source>
  <translation>打印…</translation></message>
<message><source>Professional</source>
  <translation>专业训练</translation></message>
<message><source>Profile</source>
  <translation>基本信息</translation></message>
<message><source>Profile</source><comment>printed sheet</comment>
  <translation>人物设定</translation></message>
<message><source>Psychology</source>
  <translation>心理学</translation></message>
<message><source>Psychology is always rolled in secret</source>
  <translation>心理学总是暗骰</translation></message>
<message><source>Purgatory</source><comment>lane</comment>
  <translation>炼狱</translation></message>
<message><source>Purple</source>
  <translation>紫色</translation></message>
<message><source>Pushed to</source>
  <translation>推向</translation></message>
<message><source>Pushed to {place}</source>
  <translation>被推到{place}</translation></message>
<message><source>Put interest points on any skill</source>
  <translation>将兴趣点加在任何技能上</translation></message>
<message><source>Put it on the sheet</source>
  <translation>记入人物卡</translation></message>
<message><source>Put the guide away</source>
  <translation>收起向导</translation></message>
<message><source>Quantity</source>
  <translation>数量</translation></message>
<message><source>Quit</source>
  <translation>退出</translation></message>
<message><source>Raise interest skills to the cap</source>
  <translation>将兴趣技能加到一般上限</translation></message>
<message><source>Range</source>
  <translation>射程</translation></message>
<message><source>Range (m)</source>
  <translation>射程（米）</translation></message>
<message><source>Ranges are measured</source>
  <translation>射程的计算方式</translation></message>
<message><source>Rank that a specialty needs</source>
  <translation>专业所需的技能等级</translation></message>
<message><source>Reach</source>
  <translation>攻击范围</translation></message>
<message><source>Reach in cells</source>
  <translation>射程格数</translation></message>
<message><source>Reach of a melee attack, in cells</source>
  <translation>近战攻击触及的格数</translation></message>
<message><source>Read</source><comment>a tome</comment>
  <translation>阅读</translation></message>
<message><source>Read the rules…</source>
  <translation>查看规则…</translation></message>
<message><source>Readied</source><comment>combat</comment>
  <translation>已准备</translation></message>
<message><source>Readied firearms</source>
  <translation>已备好的枪械</translation></message>
<message><source>Reading it again adds no Mythos. Click to mark it unread.</source>
  <translation>重读不会再增加克苏鲁神话。点击标为未读。</translation></message>
<message><source>Reading the log…</source>
  <translation>正在读取记录…</translation></message>
<message><source>Reading {name}</source>
  <translation>阅读{name}</translation></message>
<message><source>Reading…</source>
  <translation>正在读取…</translation></message>
<message><source>Ready a weapon</source>
  <translation>准备武器</translation></message>
<message><source>Real dice</source>
  <translation>实体骰</translation></message>
<message><source>Real dice on or off</source>
  <translation>开关实体骰</translation></message>
<message><source>Reason</source><comment>skill</comment>
  <translation>习得理由</translation></message>
<message><source>Reasons</source><comment>of a roll</comment>
  <translation>计算过程</translation></message>
<message><source>Recent</source>
  <translation>最近使用</translation></message>
<message><source>Redo</source>
  <translation>重做</translation></message>
<message><source>Redo {what}</source>
  <translation>重做：{what}</translation></message>
<message><source>Redone: {what}</source>
  <translation>已重做：{what}</translation></message>
<message><source>Refill</source>
  <translation>回满</translation></message>
<message><source>Regains {count} HP a round</source>
  <translation>每轮恢复{count} HP</translation></message>
<message><source>Regenerates</source>
  <translation>再生</translation></message>
<message><source>Relapse</source>
  <translation>复发</translation></message>
<message><source>Relapse: {symptom}</source>
  <translation>复发：{symptom}</translation></message>
<message><source>Relief</source>
  <translation>缓解</translation></message>
<message><source>Religious</source>
  <translation>宗教类</translation></message>
<message><source>Reload</source>
  <translation>装填</translation></message>
<message><source>Reload</source><comment>combat</comment>
  <translation>装填</translation></message>
<message><source>Remove</source>
  <translation>移除</translation></message>
<message><source>Remove the picture</source>
  <translation>移除图片</translation></message>
<message><source>Remove this row</source>
  <translation>删除此条目</translation></message>
<message><source>Remove this trait</source>
  <translation>删除此特征</translation></message>
<message><source>Remove this zone</source>
  <translation>删除此区域</translation></message>
<message><source>Removed</source>
  <translation>已删除</translation></message>
<message><source>Removed characters wait here until the bin is emptied.</source>
  <translation>移除的人物会留在这里，直到清空回收站。</translation></message>
<message><source>Reopen creation</source>
  <translation>返回建卡</translation></message>
<message><source>Repeat a command</source>
  <translation>重复指令</translation></message>
<message><source>Reroll</source><comment>creation step</comment>
  <translation>重掷</translation></message>
<message><source>Reroll {name}</source>
  <translation>重掷{name}</translation></message>
<message><source>Rerolls</source>
  <translation>重掷次数</translation></message>
<message><source>Rerolls left: {count}</source>
  <translation>剩余重掷{count}次</translation></message>
<message><source>Rerolls of wealth</source>
  <translation>资产重掷次数</translation></message>
<message><source>Rerolls of wealth used: {count}</source>
  <translation>资产已重掷{count}次</translation></message>
<message><source>Rerolls used: {count}</source>
  <translation>已重掷{count}次</translation></message>
<message><source>Reset</source>
  <translation>重置</translation></message>
<message><source>Reset all</source>
  <translation>全部重置</translation></message>
<message><source>Reset of SAN losses</source>
  <translation>重置累计理智损失</translation></message>
<message><source>Residence</source>
  <translation>住址</translation></message>
<message><source>Resistance chance between equals</source>
  <translation>双方相等时的对抗成功率</translation></message>
<message><source>Resistance chance for each point</source>
  <translation>每差1点的对抗成功率</translation></message>
<message><source>Resistance roll, 1%: RES(12-10)</source>
  <translation>对抗检定（1%）：RES(12-10)</translation></message>
<message><source>Resistance roll, 5%: RESB(12-10)</source>
  <translation>对抗检定（5%）：RESB(12-10)</translation></message>
<message><source>Resistance: {difference} gives {chance}%</source>
  <translation>对抗表：{difference} 为 {chance}%</translation></message>
<message><source>Resources</source>
  <translation>资源</translation></message>
<message><source>Restore</source>
  <translation>还原</translation></message>
<message><source>Restore as a copy</source>
  <translation>还原为副本</translation></message>
<message><source>Restore the team</source>
  <translation>全队修复</translation></message>
<message><source>Restore {time}</source>
  <translation>还原{time}的备份</translation></message>
<message><source>Result</source>
  <translation>结果</translation></message>
<message><source>Results that earn a growth mark</source>
  <translation>获得成长标记的结果</translation></message>
<message><source>Resume creation</source>
  <translation>继续建卡</translation></message>
<message><source>Return every sheet…</source>
  <translation>发还所有人物卡…</translation></message>
<message><source>Return the sheet</source>
  <translation>发还人物卡</translation></message>
<message><source>Reveal</source>
  <translation>公开</translation></message>
<message><source>Reveal all</source>
  <translation>全部揭示</translation></message>
<message><source>Revealed</source>
  <translation>已公开</translation></message>
<message><source>Review and apply…</source>
  <translation>预览并应用…</translation></message>
<message><source>Reward points</source>
  <translation>奖励点</translation></message>
<message><source>Rewards</source>
  <translation>奖励结算</translation></message>
<message><source>Rewards raise SAN up to</source>
  <translation>奖励恢复SAN的上限</translation></message>
<message><source>Role</source>
  <translation>身份</translation></message>
<message><source>Roll</source><comment>button</comment>
  <translation>检定</translation></message>
<message><source>Roll</source><comment>fight</comment>
  <translation>掷骰</translation></message>
<message><source>Roll</source><comment>party button</comment>
  <translation>明骰</translation></message>
<message><source>Roll (Enter)</source>
  <translation>掷骰（Enter）</translation></message>
<message><source>Roll a new {name} with {dice}</source>
  <translation>用 {dice} 重新生成 {name}</translation></message>
<message><source>Roll a pool: .ww7, .ww7a9, .ww7&gt;=3</source>
  <translation>骰池：.ww7、.ww7a9、.ww7&gt;=3</translation></message>
<message><source>Roll a temporary insanity</source>
  <translation>掷临时疯狂症状</translation></message>
<message><source>Roll afresh</source>
  <translation>重掷属性</translation></message>
<message><source>Roll again</source>
  <translation>再掷一次</translation></message>
<message><source>Roll an indefinite insanity</source>
  <translation>掷不定性疯狂症状</translation></message>
<message><source>Roll any skill</source>
  <translation>检定任意技能</translation></message>
<message><source>Roll characteristics</source>
  <translation>掷属性</translation></message>
<message><source>Roll dice</source>
  <translation>掷骰</translation></message>
<message><source>Roll for each year</source>
  <translation>每年掷的骰子</translation></message>
<message><source>Roll for the whole party</source>
  <translation>为全队掷骰</translation></message>
<message><source>Roll for the whole party, in secret</source>
  <translation>为全队暗骰</translation></message>
<message><source>Roll for {name}</source>
  <translation>为{name}掷骰</translation></message>
<message><source>Roll growth</source>
  <translation>进行成长检定</translation></message>
<message><source>Roll in secret</source>
  <translation>暗骰</translation></message>
<message><source>Roll in the tray, and the figures appear here.</source>
  <translation>掷过骰后，这里就会显示统计。</translation></message>
<message><source>Roll initiative</source>
  <translation>掷先攻</translation></message>
<message><source>Roll it with .li, or the next SAN check will</source>
  <translation>请用 .li 掷症状，否则下次理智检定时会自动掷</translation></message>
<message><source>Roll the skill, openly or in secret</source>
  <translation>明骰或暗骰该技能</translation></message>
<message><source>Roll the treatment</source>
  <translation>进行治疗检定</translation></message>
<message><source>Roll the year first.</source>
  <translation>请先为这一年掷骰。</translation></message>
<message><source>Roll the years</source>
  <translation>按年掷骰</translation></message>
<message><source>Roll up to</source>
  <translation>点数上限</translation></message>
<message><source>Roll wealth ({dice})</source>
  <translation>掷资产（{dice}）</translation></message>
<message><source>Roll your dice</source>
  <translation>请掷骰并输入点数</translation></message>
<message><source>Roll {name} for everyone who is ticked</source>
  <translation>为所有勾选的人物检定{name}</translation></message>
<message><source>Roll {what}</source>
  <translation>以{what}掷骰</translation></message>
<message><source>Rolled</source>
  <translation>掷骰</translation></message>
<message><source>Rolled for a new character's yearly income. Empty means that wealth is not rolled.</source>
  <translation>用于决定新人物的年收入。留空表示不掷资产。</translation></message>
<message><source>Rolled for each month of treatment that succeeds.</source>
  <translation>每个治疗成功的月份掷一次。</translation></message>
<message><source>Rolled once and doubled</source>
  <translation>掷一次后翻倍</translation></message>
<message><source>Rolled or bought</source>
  <translation>掷骰或购点</translation></message>
<message><source>Rolled twice</source>
  <translation>掷两次</translation></message>
<message><source>Rolled {total}</source>
  <translation>掷出的是{total}</translation></message>
<message><source>Rolls appear here. Click a skill on a sheet, or type a command such as 2D6+3 below.</source>
  <translation>掷骰结果会显示在这里。点击人物卡上的技能，或在下方输入 2D6+3 等指令。</translation></message>
<message><source>Rolls appear here. Pick an attribute and a skill on a sheet, or type a pool such as .ww7 below.</source>
  <translation>掷骰结果会显示在这里。在人物卡上点选属性和技能，或在下方输入 .ww7 等指令。</translation></message>
<message><source>Rolls are hidden from the players.</source>
  <translation>玩家看不到掷骰结果。</translation></message>
<message><source>Rolls follow this table's rules, which are in the House rules menu.</source>
  <translation>掷骰一律按本团的规则，规则在“房规”菜单里。</translation></message>
<message><source>Rose</source>
  <translation>玫红色</translation></message>
<message><source>Round that loss down</source>
  <translation>不定性疯狂的门槛向下取整</translation></message>
<message><source>Round {number}</source>
  <translation>第{number}轮</translation></message>
<message><source>Round {number} is over</source>
  <translation>第{number}轮结束</translation></message>
<message><source>Rounded down, and at least 01.</source>
  <translation>向下取整，至少为01。</translation></message>
<message><source>Rounded down.</source>
  <translation>向下取整。</translation></message>
<message><source>Rounding of divisions</source>
  <translation>除法取整</translation></message>
<message><source>Rounds awake for one willpower</source>
  <translation>1点意志可保持清醒的轮数</translation></message>
<message><source>Rounds of work to clear it: {count}</source>
  <translation>还需{count}轮才能排除</translation></message>
<message><source>Rounds to clear a jam</source>
  <translation>排除卡壳所需轮数</translation></message>
<message><source>Rounds to save the dying</source>
  <translation>抢救濒死者的轮数</translation></message>
<message><source>Ruler</source>
  <translation>测距</translation></message>
<message><source>Rules</source>
  <translation>规则</translation></message>
<message><source>Rules in words</source>
  <translation>文字规则</translation></message>
<message><source>Rules of age</source>
  <translation>年龄规则</translation></message>
<message><source>Rules that Takuban does not apply itself. They travel in the file and are printed on the handout.</source>
  <translation>卓番不会自动处理的规则。它们会随文件分享，也会印在房规说明上。</translation></message>
<message><source>Rules: {name}</source>
  <translation>规则：{name}</translation></message>
<message><source>Ruleset</source>
  <translation>规则文件</translation></message>
<message><source>Run a campaign as {referee}</source>
  <translation>我是{referee}，用它开团</translation></message>
<message><source>SAN alone</source>
  <translation>只用SAN</translation></message>
<message><source>SAN check</source>
  <translation>理智检定</translation></message>
<message><source>SAN check for the party</source>
  <translation>全队理智检定</translation></message>
<message><source>SAN check {loss}</source>
  <translation>理智检定 {loss}</translation></message>
<message><source>SAN check, with SAN given if need be: .sc 1/1D6 60</source>
  <translation>理智检定，可指定 SAN：.sc 1/1D6 60</translation></message>
<message><source>SAN check: sc 1/1D6</source>
  <translation>理智检定：sc 1/1D6</translation></message>
<message><source>SAN checks</source>
  <translation>理智检定</translation></message>
<message><source>SAN checks have criticals and fumbles</source>
  <translation>理智检定有大成功和大失败</translation></message>
<message><source>SAN cost</source><comment>creature</comment>
  <translation>理智损失</translation></message>
<message><source>SAN for mastering a skill</source>
  <translation>精通技能恢复的SAN</translation></message>
<message><source>SAN for {skill} reaching {value}</source>
  <translation>{skill}达到{value}，恢复SAN</translation></message>
<message><source>SAN loss</source>
  <translation>理智损失</translation></message>
<message><source>SAN lost in a bad month</source>
  <translation>治疗失败当月损失的SAN</translation></message>
<message><source>SAN lost in month {month}</source>
  <translation>第{month}个月损失的SAN</translation></message>
<message><source>SAN regained in a good month</source>
  <translation>治疗成功当月恢复的SAN</translation></message>
<message><source>SAN regained in month {month}</source>
  <translation>第{month}个月恢复的SAN</translation></message>
<message><source>SAN reward</source>
  <translation>SAN奖励</translation></message>
<message><source>SAN was given, so the sheet is unchanged</source>
  <translation>已指定SAN，人物卡不变</translation></message>
<message><source>ST</source>
  <translation>ST</translation></message>
<message><source>ST only</source>
  <translation>仅ST可见</translation></message>
<message><source>ST's guide</source>
  <translation>ST指南</translation></message>
<message><source>STR+SIZ for each further D6</source>
  <translation>每加1D6所需的STR+SIZ</translation></message>
<message><source>STR+SIZ up to</source>
  <translation>STR+SIZ上限</translation></message>
<message><source>Same cell</source>
  <translation>同一格</translation></message>
<message><source>Same for the other enemies</source>
  <translation>其余敌人照此声明</translation></message>
<message><source>Save a copy</source>
  <translation>保存副本</translation></message>
<message><source>Save a copy…</source>
  <translation>保存副本…</translation></message>
<message><source>Save as PDF…</source>
  <translation>另存为PDF…</translation></message>
<message><source>Save as a picture</source>
  <translation>保存为图片</translation></message>
<message><source>Save as a template</source>
  <translation>存为模板</translation></message>
<message><source>Save the players' picture…</source>
  <translation>保存玩家版图片…</translation></message>
<message><source>Save the {referee}'s picture…</source>
  <translation>保存{referee}版图片…</translation></message>
<message><source>Save this character as one file, to send to the {referee}</source>
  <translation>把这张人物卡存成一个文件，用来发给{referee}</translation></message>
<message><source>Save this pool</source>
  <translation>保存为常用骰池</translation></message>
<message><source>Saved as the template “{name}”.</source>
  <translation>已存为模板“{name}”。</translation></message>
<message><source>Saved pools</source>
  <translation>常用骰池</translation></message>
<message><source>Saved {name}.</source>
  <translation>已保存{name}。</translation></message>
<message><source>Saved {name}. A player opens it in Takuban.</source>
  <translation>已保存{name}。玩家用卓番打开它即可。</translation></message>
<message><source>Saved {name}. Open it in another campaign.</source>
  <translation>已保存{name}，可在其他团中打开。</translation></message>
<message><source>Saved {name}. Send it to the player.</source>
  <translation>已保存{name}。请发给玩家。</translation></message>
<message><source>Saved {name}. Send it to the {referee}.</source>
  <translation>已保存{name}。请发给{referee}。</translation></message>
<message><source>Save…</source>
  <translation>保存…</translation></message>
<message><source>Saving the sheets…</source>
  <translation>正在保存人物卡…</translation></message>
<message><source>Savings</source>
  <translation>存款</translation></message>
<message><source>Say how many dice, as in .ww7 or .ww7a9.</source>
  <translation>请写明骰数，例如 .ww7 或 .ww7a9。</translation></message>
<message><source>Say what changes and by how much, as in :HP-3.</source>
  <translation>请写明改什么、改多少，例如 :HP-3。</translation></message>
<message><source>Say what to check, as in .ra 侦查 or .ra 侦查 60.</source>
  <translation>请写明检定项目，例如 .ra 侦查 或 .ra 侦查 60。</translation></message>
<message><source>Say which faces add a die, as in {example}.</source>
  <translation>请写明哪些点数加骰，例如 {example}。</translation></message>
<message><source>Say which skill grows, as in .en 侦查.</source>
  <translation>请写明要成长的技能，例如 .en 侦查。</translation></message>
<message><source>Say whose words, which, and what the player wants to know.</source>
  <translation>请写明针对谁的哪句话、玩家想知道什么。</translation></message>
<message><source>Scars and disorders</source>
  <translation>伤疤与精神障碍</translation></message>
<message><source>Scenario</source>
  <translation>模组</translation></message>
<message><source>Scenario begun: {title}</source>
  <translation>模组开始：{title}</translation></message>
<message><source>Scenario ended: {title}</source>
  <translation>模组结束：{title}</translation></message>
<message><source>Scenario title</source>
  <translation>模组标题</translation></message>
<message><source>Scenario {number}</source>
  <translation>模组{number}</translation></message>
<message><source>Scenario {number}, begun on {date}</source>
  <translation>模组{number} · {date}开团</translation></message>
<message><source>Scenario: {title}</source>
  <translation>模组：{title}</translation></message>
<message><source>Scenario: {title} (ending)</source>
  <translation>模组：{title}（结算中）</translation></message>
<message><source>Scenarios finished</source>
  <translation>已完成模组数</translation></message>
<message><source>Scene {number}</source>
  <translation>场景{number}</translation></message>
<message><source>School and degrees</source>
  <translation>学校与学位</translation></message>
<message><source>Score</source><comment>of a trait</comment>
  <translation>表现分</translation></message>
<message><source>Score of a virtue or vice kept as a trait</source>
  <translation>美德或恶德作为特性时的表现分</translation></message>
<message><source>Search skills</source>
  <translation>搜索技能</translation></message>
<message><source>Search the log</source>
  <translation>搜索记录</translation></message>
<message><source>Search the notes</source>
  <translation>搜索笔记</translation></message>
<message><source>Search the rules</source>
  <translation>搜索规则</translation></message>
<message><source>Second extra skill of a good year</source>
  <translation>学有所成的额外技能二</translation></message>
<message><source>Seconds in a combat round</source>
  <translation>每个战斗轮的秒数</translation></message>
<message><source>Secret</source>
  <translation>暗骰</translation></message>
<message><source>Secret</source><comment>background</comment>
  <translation>秘密</translation></message>
<message><source>Secret</source><comment>party button</comment>
  <translation>暗骰</translation></message>
<message><source>Secret</source><comment>with no dice</comment>
  <translation>保密</translation></message>
<message><source>Secret criminals are allowed</source>
  <translation>允许人物暗中是罪犯</translation></message>
<message><source>Secret rolls on or off</source>
  <translation>开关暗骰</translation></message>
<message><source>Secretly a criminal</source>
  <translation>暗中是罪犯</translation></message>
<message><source>Select</source><comment>map tool</comment>
  <translation>选择</translation></message>
<message><source>Separate them with commas</source>
  <translation>用逗号或顿号分隔</translation></message>
<message><source>Set</source><comment>the clock</comment>
  <translation>设定</translation></message>
<message><source>Set by hand</source>
  <translation>手动设置的值</translation></message>
<message><source>Set the clock</source>
  <translation>设定时钟</translation></message>
<message><source>Set the clock…</source>
  <translation>设定时钟…</translation></message>
<message><source>Sets the DC for {name}</source>
  <translation>此成功数即{name}的DC</translation></message>
<message><source>Share the total among the eight.</source>
  <translation>请将总点数分配给八项属性。</translation></message>
<message><source>Sheathe</source>
  <translation>收刀</translation></message>
<message><source>Sheet</source>
  <translation>人物卡</translation></message>
<message><source>Sheets affected: {count}</source>
  <translation>受影响的人物卡：{count}</translation></message>
<message><source>Sheets saved: {count}. Send each player their own file.</source>
  <translation>已保存{count}张人物卡，请分别发给各位玩家。</translation></message>
<message><source>Sheets, dice and a map that know your table's rules.</source>
  <translation>人物卡、骰子和地图，都按你们的房规来。</translation></message>
<message><source>Shock from a wound of (%)</source>
  <translation>引起休克的伤害（%）</translation></message>
<message><source>Shock roll {chance}</source>
  <translation>休克检定 {chance}</translation></message>
<message><source>Shots</source>
  <translation>攻击次数</translation></message>
<message><source>Shots</source><comment>combat</comment>
  <translation>发数</translation></message>
<message><source>Show a tab; a second time, move the keyboard into it</source>
  <translation>显示标签页；再按一次，焦点移入其中</translation></message>
<message><source>Show how this sheet stands with the rules</source>
  <translation>查看这张人物卡的审卡结果</translation></message>
<message><source>Show the data folder and error log</source>
  <translation>打开数据文件夹和错误日志</translation></message>
<message><source>Show the fight's map</source>
  <translation>显示战斗所在的地图</translation></message>
<message><source>Show the folder</source>
  <translation>打开文件夹</translation></message>
<message><source>Show the log</source>
  <translation>查看日志</translation></message>
<message><source>Show the odds as a chart</source>
  <translation>用图表显示概率</translation></message>
<message><source>Show the sheet</source>
  <translation>查看人物卡</translation></message>
<message><source>Show this map</source>
  <translation>展示此地图</translation></message>
<message><source>Show to the players</source>
  <translation>展示给玩家</translation></message>
<message><source>Show untrained skills</source>
  <translation>显示未受训的技能</translation></message>
<message><source>Side</source><comment>fight</comment>
  <translation>阵营</translation></message>
<message><source>Side plots</source>
  <translation>支线剧情</translation></message>
<message><source>Side plots of grade {grade}</source>
  <translation>{grade}级支线剧情</translation></message>
<message><source>Sides of the initiative die</source>
  <translation>先攻骰的面数</translation></message>
<message><source>Size</source><comment>of a body</comment>
  <translation>体积</translation></message>
<message><source>Size in cells</source>
  <translation>大小（格）</translation></message>
<message><source>Size, scale and background…</source>
  <translation>名称、大小与背景…</translation></message>
<message><source>Skill</source>
  <translation>技能</translation></message>
<message><source>Skill</source><comment>combat</comment>
  <translation>技能</translation></message>
<message><source>Skill points</source>
  <translation>技能点</translation></message>
<message><source>Skill points: first share</source>
  <translation>技能点：第一份</translation></message>
<message><source>Skill points: second share</source>
  <translation>技能点：第二份</translation></message>
<message><source>Skill points: third share</source>
  <translation>技能点：第三份</translation></message>
<message><source>Skill ranks that give a bonus success</source>
  <translation>提供附加成功的技能等级</translation></message>
<message><source>Skills</source>
  <translation>技能</translation></message>
<message><source>Skills for a negotiation</source>
  <translation>交涉所用的技能</translation></message>
<message><source>Skills for either phase</source>
  <translation>两个阶段都能用的技能</translation></message>
<message><source>Skills grow up to</source>
  <translation>技能成长上限</translation></message>
<message><source>Skills in a good year</source>
  <translation>学有所成时的技能数</translation></message>
<message><source>Skills in an ordinary year</source>
  <translation>平凡一年的技能数</translation></message>
<message><source>Skills keep their totals, but not their split of points.</source>
  <translation>技能保留总值，但不保留点数分配。</translation></message>
<message><source>Skills known by their totals alone: {count}, with {points} points above their bases. The sheet does not show which of these are occupation points, interest points or growth.</source>
  <translation>有{count}项技能只有总值，共比初始值高{points}点。人物卡未注明哪些是职业点、兴趣点或成长。</translation></message>
<message><source>Skills stop at the same value as with growth rolls.</source>
  <translation>上限与成长检定相同。</translation></message>
<message><source>Skills take their 6th edition base: {changes}</source>
  <translation>技能改用第六版的初始值：{changes}</translation></message>
<message><source>Skills take their 6th edition names: {changes}</source>
  <translation>技能改用第六版的名称：{changes}</translation></message>
<message><source>Skills that are not used</source>
  <translation>不采用的技能</translation></message>
<message><source>Skills that grow only as occupation skills</source>
  <translation>仅作为本职技能时才能成长的技能</translation></message>
<message><source>Skills that heal</source>
  <translation>可用于治疗的技能</translation></message>
<message><source>Skills that never grow</source>
  <translation>不能成长的技能</translation></message>
<message><source>Skills that take no interest points</source>
  <translation>不可加兴趣点的技能</translation></message>
<message><source>Skills that take no points</source>
  <translation>不能加点的技能</translation></message>
<message><source>Skills to choose</source>
  <translation>自选技能个数</translation></message>
<message><source>Skills up to {cap}</source>
  <translation>技能上限{cap}</translation></message>
<message><source>Skip</source>
  <translation>跳过</translation></message>
<message><source>Skip</source><comment>fight</comment>
  <translation>跳过</translation></message>
<message><source>Skip for this round</source>
  <translation>本轮跳过</translation></message>
<message><source>Slap</source>
  <translation>物理精神分析</translation></message>
<message><source>Slapped. {result}</source>
  <translation>接受物理精神分析。{result}</translation></message>
<message><source>Snap them out of it</source>
  <translation>打醒对方</translation></message>
<message><source>Social</source><comment>attribute group</comment>
  <translation>互动</translation></message>
<message><source>Social</source><comment>skill category</comment>
  <translation>交涉</translation></message>
<message><source>Something else</source>
  <translation>起因与神话无关</translation></message>
<message><source>Something else</source><comment>in a fight</comment>
  <translation>其他动作</translation></message>
<message><source>Something went wrong in Takuban itself. Your campaign is saved.</source>
  <translation>卓番内部出错了。你的团已保存。</translation></message>
<message><source>Sorts of attack</source>
  <translation>攻击方式</translation></message>
<message><source>Special</source>
  <translation>特殊成功</translation></message>
<message><source>Specialisations</source>
  <translation>专攻</translation></message>
<message><source>Specialise…</source>
  <translation>指定专攻…</translation></message>
<message><source>Specials count</source>
  <translation>采用特殊成功的场合</translation></message>
<message><source>Specialties</source><comment>of a pool</comment>
  <translation>专业</translation></message>
<message><source>Specialties at creation</source>
  <translation>建卡时的专业个数</translation></message>
<message><source>Spell</source>
  <translation>法术</translation></message>
<message><source>Spell</source><comment>combat</comment>
  <translation>法术</translation></message>
<message><source>Spells and tomes</source>
  <translation>法术与典籍</translation></message>
<message><source>Spent</source>
  <translation>已用</translation></message>
<message><source>Spent, and this category's share. Free points pay for the rest.</source>
  <translation>已用点数 / 本类分到的点数。超出的部分用自由点数补。</translation></message>
<message><source>Spreadsheet (CSV)</source>
  <translation>电子表格（CSV）</translation></message>
<message><source>Square grid</source>
  <translation>方格</translation></message>
<message><source>Standard action</source>
  <translation>标准动作</translation></message>
<message><source>Standard actions in a round</source>
  <translation>每轮的标准动作数</translation></message>
<message><source>Start a campaign</source>
  <translation>开新团</translation></message>
<message><source>Start a campaign for that game</source>
  <translation>用该游戏开新团</translation></message>
<message><source>Start a pool, or add a die to it</source>
  <translation>新建骰池，或再加一颗骰子</translation></message>
<message><source>Start from</source>
  <translation>基础规则</translation></message>
<message><source>Starting SAN</source>
  <translation>初始SAN</translation></message>
<message><source>State of mind</source>
  <translation>精神状态</translation></message>
<message><source>Status</source><comment>of a log entry</comment>
  <translation>状态</translation></message>
<message><source>Stays into the next scenario: {symptom}</source>
  <translation>带入下个模组：{symptom}</translation></message>
<message><source>Step of creation</source>
  <translation>建卡步骤</translation></message>
<message><source>Steps for a diagonal</source>
  <translation>斜走一格的步数</translation></message>
<message><source>Still playing {title}</source>
  <translation>仍在进行“{title}”</translation></message>
<message><source>Stop showing</source>
  <translation>停止展示</translation></message>
<message><source>Stop the bleeding</source>
  <translation>稳定伤势</translation></message>
<message><source>Stopped after {count} of {total} characters.</source>
  <translation>已中止：{total}个人物中添加了{count}个。</translation></message>
<message><source>Stops all melee damage</source>
  <translation>挡下全部近战伤害</translation></message>
<message><source>Stops at {cap}</source>
  <translation>上限为{cap}</translation></message>
<message><source>Str. needed</source>
  <translation>力量需求</translation></message>
<message><source>Strangle</source>
  <translation>勒颈</translation></message>
<message><source>Strangled</source>
  <translation>被勒颈</translation></message>
<message><source>Strength needed</source>
  <translation>力量需求</translation></message>
<message><source>Strike all</source>
  <translation>全部划去</translation></message>
<message><source>Strike one mark</source>
  <translation>划去一个标记</translation></message>
<message><source>Student</source>
  <translation>学生</translation></message>
<message><source>Success</source>
  <translation>成功</translation></message>
<message><source>Success at base value</source>
  <translation>初始值成功</translation></message>
<message><source>Success {chance}</source>
  <translation>成功率 {chance}</translation></message>
<message><source>Successes</source>
  <translation>成功数</translation></message>
<message><source>Successes at base value raise a skill up to</source>
  <translation>初始值成功的成长上限</translation></message>
<message><source>Successes {count}</source>
  <translation>附加成功 {count}</translation></message>
<message><source>Successes: {count}</source>
  <translation>成功数 {count}</translation></message>
<message><source>Such a character puts every language point on the first language.</source>
  <translation>这样的人物须把语言点数全部用在第一门语言上。</translation></message>
<message><source>Supplements</source><comment>skill category</comment>
  <translation>扩展</translation></message>
<message><source>Survived</source>
  <translation>生还</translation></message>
<message><source>Swap</source>
  <translation>互换</translation></message>
<message><source>Swap ({count} left)</source>
  <translation>互换（剩余{count}次）</translation></message>
<message><source>Swaps</source>
  <translation>互换次数</translation></message>
<message><source>Swaps used: {count}</source>
  <translation>已互换{count}次</translation></message>
<message><source>Swift action</source>
  <translation>迅捷动作</translation></message>
<message><source>Swift actions in a round</source>
  <translation>每轮的迅捷动作数</translation></message>
<message><source>Switch</source>
  <translation>开关</translation></message>
<message><source>Sword</source>
  <translation>刀剑</translation></message>
<message><source>Symptom</source>
  <translation>症状</translation></message>
<message><source>Symptoms of indefinite insanity</source>
  <translation>不定性疯狂症状表</translation></message>
<message><source>Symptoms of temporary insanity</source>
  <translation>临时疯狂症状表</translation></message>
<message><source>Tags</source>
  <translation>标签</translation></message>
<message><source>Take back the declaration</source>
  <translation>撤回声明</translation></message>
<message><source>Take back “{action}”</source>
  <translation>撤回“{action}”</translation></message>
<message><source>Take damage: :HP-2B 1L</source>
  <translation>受到伤害，如 :HP-2B 1L</translation></message>
<message><source>Take off the map</source>
  <translation>移出地图</translation></message>
<message><source>Take out of the fight</source>
  <translation>移出战斗</translation></message>
<message><source>Take out {name}</source>
  <translation>移除{name}</translation></message>
<message><source>Take the newer built-in rules?</source>
  <translation>要采用新版内置规则吗？</translation></message>
<message><source>Take the newer rules</source>
  <translation>采用新版规则</translation></message>
<message><source>Take this change for age back</source>
  <translation>取消这项年龄调整</translation></message>
<message><source>Take this choice back</source>
  <translation>取消这项选择</translation></message>
<message><source>Taken off the damage of each hit.</source>
  <translation>每次被命中时从伤害中扣除。</translation></message>
<message><source>Taken off the map: {names}</source>
  <translation>移出地图：{names}</translation></message>
<message><source>Taken on each failed roll. Armour does not help.</source>
  <translation>每次检定失败时承受，护甲无效。</translation></message>
<message><source>Takes a specialisation</source>
  <translation>需要专攻</translation></message>
<message><source>Takes half damage</source>
  <translation>伤害减半</translation></message>
<message><source>Takes minimum damage</source>
  <translation>只受最小伤害</translation></message>
<message><source>Takes no damage</source>
  <translation>不受伤害</translation></message>
<message><source>Takes no points</source>
  <translation>不可加点</translation></message>
<message><source>Takes one hit meant for the ally. In the same cell it needs no roll.</source>
  <translation>替同伴承受一次命中，同一格内无需检定。</translation></message>
<message><source>Takes the hit</source>
  <translation>挺身掩护</translation></message>
<message><source>Takuban</source>
  <translation>卓番</translation></message>
<message><source>Takuban character file</source>
  <translation>卓番人物卡文件</translation></message>
<message><source>Takuban has no decks or lists of names. To draw from your own, type choice[a,b,c].</source>
  <translation>卓番没有牌堆和随机起名。想从自己的选项里抽一个，请输入 choice[a,b,c]。</translation></message>
<message><source>Takuban plays the 6th edition. Converting makes these changes, and leaves the file as it is.</source>
  <translation>卓番使用第六版规则。转换时会做以下改动，原卡不受影响。</translation></message>
<message><source>Takuban stopped while the house rules were being edited. The changes were kept.</source>
  <translation>编辑房规时卓番中断了。修改已保留。</translation></message>
<message><source>Target</source><comment>combat</comment>
  <translation>目标</translation></message>
<message><source>Target</source><comment>of a roll</comment>
  <translation>目标值</translation></message>
<message><source>Target</source><comment>of an attack</comment>
  <translation>目标</translation></message>
<message><source>Target's willpower for defence</source>
  <translation>目标用意志防御</translation></message>
<message><source>Taunt</source>
  <translation>挑衅</translation></message>
<message><source>Taunt, flee</source>
  <translation>挑衅、逃跑</translation></message>
<message><source>Teal</source>
  <translation>青色</translation></message>
<message><source>Template</source>
  <translation>模板</translation></message>
<message><source>Templates</source>
  <translation>模板</translation></message>
<message><source>Temporary insanity</source>
  <translation>临时疯狂</translation></message>
<message><source>Terrain</source>
  <translation>地形</translation></message>
<message><source>Text</source><comment>of a rule</comment>
  <translation>正文</translation></message>
<message><source>That action has been played. Undo takes it back.</source>
  <translation>该行动已经结算，可用撤销收回。</translation></message>
<message><source>That belongs to the normal phase</source>
  <translation>这是通常阶段的行动</translation></message>
<message><source>That cannot be set for {name}.</source>
  <translation>无法为{name}这样设置。</translation></message>
<message><source>That is the open campaign itself. Give the copy another name.</source>
  <translation>这就是当前打开的团，请给副本另起名字。</translation></message>
<message><source>That is {distance}, and one move covers {speed}</source>
  <translation>距离为{distance}，而一次只能移动{speed}</translation></message>
<message><source>That limit includes point-blank</source>
  <translation>连射的最高倍数包含抵近射击</translation></message>
<message><source>That of a grown human. A sheet can state another.</source>
  <translation>成年人类的数值，可在人物卡上另填。</translation></message>
<message><source>The 6th edition has no use for these: {changes}</source>
  <translation>第六版用不到这些，已略去：{changes}</translation></message>
<message><source>The KP answers {name}: {answer}</source>
  <translation>KP回答{name}：{answer}</translation></message>
<message><source>The KP can lift this for a fighter.</source>
  <translation>KP可以为个别人物取消上限。</translation></message>
<message><source>The KP says which attacks it can stop.</source>
  <translation>能挡下哪些攻击由KP决定。</translation></message>
<message><source>The KP's list. Where an occupation names nothing to choose from, any skill may be chosen.</source>
  <translation>KP提供的职业表。职业未指定可选范围时，可任选技能。</translation></message>
<message><source>The Moon Bathhouse</source>
  <translation>月亮澡堂</translation></message>
<message><source>The Mythos</source>
  <translation>起因是神话</translation></message>
<message><source>The Shenmao rules, with this table's own additions</source>
  <translation>神猫卓的房规，加上天堂卓特规</translation></message>
<message><source>The age is {age}, but the minimum for this EDU is {minimum}.</source>
  <translation>年龄为{age}岁，但此EDU的最低年龄是{minimum}岁。</translation></message>
<message><source>The age of {age} is under the minimum of {minimum}, but EDU may have grown in play.</source>
  <translation>{age}岁低于最低年龄{minimum}岁，但EDU可能是在游戏中成长的。</translation></message>
<message><source>The amount follows the two ticks, or type another. Maximum SAN falls with it.</source>
  <translation>增加量随两个勾选项变化，也可以直接填写。SAN上限随之降低。</translation></message>
<message><source>The app's dice</source>
  <translation>卓番掷的骰子</translation></message>
<message><source>The attacker picks where. 0 means no push.</source>
  <translation>方向由攻击者选择。0表示不推开。</translation></message>
<message><source>The backup of {time} is open as a new file.</source>
  <translation>已将{time}的备份作为新文件打开。</translation></message>
<message><source>The base game, with no house rules</source>
  <translation>不含房规的基本规则</translation></message>
<message><source>The bin is empty. Undo brings back what was in it.</source>
  <translation>回收站已清空。可以用撤销找回。</translation></message>
<message><source>The bonus for each range of STR+SIZ.</source>
  <translation>STR+SIZ各区间对应的加值。</translation></message>
<message><source>The cap on a beginner's first character. 0 means the same cap as for everyone.</source>
  <translation>新手第一张人物卡的上限。0表示与其他人相同。</translation></message>
<message><source>The chance on the resistance table when both sides are equal.</source>
  <translation>双方数值相等时对抗表上的成功率。</translation></message>
<message><source>The characteristics add up to {total}, but are bought from {limit}.</source>
  <translation>属性合计为{total}，但购点总额是{limit}。</translation></message>
<message><source>The characteristics add up to {total}, over {limit}, but how they began is not known.</source>
  <translation>属性合计{total}超过{limit}，但无法得知建卡时的情况。</translation></message>
<message><source>The clock is set to {now}</source>
  <translation>时钟已调到{now}</translation></message>
<message><source>The cost “{cost}” cannot be rolled</source>
  <translation>消耗“{cost}”无法掷骰</translation></message>
<message><source>The cost “{cost}” must be dice or a number, such as 1D6.</source>
  <translation>消耗“{cost}”必须是骰子或数字，例如1D6。</translation></message>
<message><source>The damage bonus counts once either way.</source>
  <translation>无论哪种，伤害加值都只算一次。</translation></message>
<message><source>The damage bonus is added.</source>
  <translation>另加伤害加值。</translation></message>
<message><source>The damage of {weapon}, “{damage}”, cannot be rolled</source>
  <translation>{weapon}的伤害“{damage}”无法掷骰</translation></message>
<message><source>The damage of {weapon}, “{damage}”, cannot be rolled. Write it as dice, such as 1D6+1.</source>
  <translation>{weapon}的伤害“{damage}”无法掷骰。请写成骰子，例如1D6+1。</translation></message>
<message><source>The declarations are over</source>
  <translation>行动声明已结束</translation></message>
<message><source>The declared target is gone</source>
  <translation>声明的目标已不在</translation></message>
<message><source>The dice rolled for this characteristic when a character is made.</source>
  <translation>建卡时决定此属性的骰子。</translation></message>
<message><source>The die has as many sides as the table has rows.</source>
  <translation>骰子的面数等于表的行数。</translation></message>
<message><source>The disk is full, so {name} was not changed. Free some space and try again.</source>
  <translation>磁盘已满，{name}未被修改。请腾出空间后重试。</translation></message>
<message><source>The disk is full.</source>
  <translation>磁盘已满。</translation></message>
<message><source>The drive is read-only.</source>
  <translation>驱动器是只读的。</translation></message>
<message><source>The eight bought characteristics add up to this at most.</source>
  <translation>购点的八项属性合计不得超过此值。</translation></message>
<message><source>The encoding of this file cannot be told for certain. Save it as UTF-8.</source>
  <translation>无法确定此文件的编码，请另存为UTF-8。</translation></message>
<message><source>The faces for {names} were entered by hand.</source>
  <translation>{names}的点数是手动输入的。</translation></message>
<message><source>The fight begins</source>
  <translation>战斗开始</translation></message>
<message><source>The fight is over</source>
  <translation>战斗结束</translation></message>
<message><source>The file cannot be read: {reason}</source>
  <translation>无法读取文件：{reason}</translation></message>
<message><source>The file cannot be written: {reason}</source>
  <translation>无法写入文件：{reason}</translation></message>
<message><source>The file's sheet replaces the one here.</source>
  <translation>用文件里的人物卡替换本机的人物卡。</translation></message>
<message><source>The first point is lost one full span of years after this age.</source>
  <translation>从这个年龄算起，过满下面的年数时才减第一点。</translation></message>
<message><source>The fraction is dropped. Bonus successes still follow the whole rank.</source>
  <translation>舍去小数。附加成功仍按原等级计算。</translation></message>
<message><source>The hits are one die with as many sides as shots, and only the first can impale.</source>
  <translation>命中数由一颗面数等于发数的骰子决定，只有第一发能贯穿。</translation></message>
<message><source>The income for each result of the wealth roll.</source>
  <translation>资产掷骰各结果对应的收入。</translation></message>
<message><source>The last of them ends with a roll of Mechanical Repair or the gun's skill.</source>
  <translation>最后一轮进行机械维修或该枪械技能的检定。</translation></message>
<message><source>The limits that such a character is free of. The cap, and the need for a reason, stay.</source>
  <translation>勾选放宽的项目。建卡时的技能上限和填写理由的要求仍然有效。</translation></message>
<message><source>The log records what was waived.</source>
  <translation>特许的内容会留在记录中。</translation></message>
<message><source>The mark from a secret roll always waits for the end.</source>
  <translation>暗骰获得的标记总是留到结团时。</translation></message>
<message><source>The newer rules were taken. Review them before applying.</source>
  <translation>已采用新版规则，应用前可先预览。</translation></message>
<message><source>The number after “{letter}” must be at least {lowest}.</source>
  <translation>“{letter}”后面的数字至少为{lowest}。</translation></message>
<message><source>The number of dice cannot be negative.</source>
  <translation>骰数不能为负。</translation></message>
<message><source>The output would replace the file that is being read. Give it another name.</source>
  <translation>输出会覆盖正在读取的文件。请换一个文件名。</translation></message>
<message><source>The picture of {name} is not in this file.</source>
  <translation>此文件中没有{name}的图片。</translation></message>
<message><source>The picture was not loaded.</source>
  <translation>图片未加载。</translation></message>
<message><source>The player chooses them from the student's field.</source>
  <translation>由玩家从所学专业中选择。</translation></message>
<message><source>The player may add part of their Cthulhu Mythos to the chance, and then loses more.</source>
  <translation>玩家可把部分克苏鲁神话加到成功率上，但损失会增加。</translation></message>
<message><source>The player takes each point of decline from one of these.</source>
  <translation>玩家从这些属性中选择衰退的项目。</translation></message>
<message><source>The points spent</source>
  <translation>所加的点数</translation></message>
<message><source>The points that a new character spends on any skills.</source>
  <translation>建卡时可分配给任意技能的点数。</translation></message>
<message><source>The points that a new character spends on occupation skills.</source>
  <translation>建卡时分配给本职技能的点数。</translation></message>
<message><source>The portrait was left out. {reason}</source>
  <translation>头像未能导入。{reason}</translation></message>
<message><source>The reason is a professional's training</source>
  <translation>该理由属于专业训练</translation></message>
<message><source>The relief is over: {symptom}</source>
  <translation>缓解结束：{symptom}</translation></message>
<message><source>The rest like {name}</source>
  <translation>其余同{name}</translation></message>
<message><source>The result passes the limit of {limit:,}.</source>
  <translation>结果超过了上限{limit:,}。</translation></message>
<message><source>The roll spends one willpower.</source>
  <translation>掷骰时花费1点意志。</translation></message>
<message><source>The row {row} has {found} numbers for {wanted} columns, so which is which cannot be told.</source>
  <translation>{row}这一行有{found}个数字，却有{wanted}列，无法判断对应关系。</translation></message>
<message><source>The rules changed: {name}</source>
  <translation>规则已修改：{name}</translation></message>
<message><source>The rules here → the file's</source>
  <translation>这里的规则 → 文件的规则</translation></message>
<message><source>The sheet does not show whether age has taken {due} from {names}.</source>
  <translation>人物卡未注明是否已因年龄从{names}中减去{due}点。</translation></message>
<message><source>The sheet gives no current SAN, or 0, so the starting SAN is used.</source>
  <translation>人物卡的当前理智为空或为0，因此使用初始理智。</translation></message>
<message><source>The sheet has no SAN</source>
  <translation>人物卡上没有SAN</translation></message>
<message><source>The sheet has no record of the rolls for {names}.</source>
  <translation>人物卡上没有{names}的掷骰记录。</translation></message>
<message><source>The sheet has no value called “{name}”.</source>
  <translation>人物卡上没有“{name}”。</translation></message>
<message><source>The sheet here stays as it is, and the file's becomes a second character.</source>
  <translation>本机的人物卡不变，文件里的另存为一张新卡。</translation></message>
<message><source>The sheet here stays as it is.</source>
  <translation>本机的人物卡保持不变。</translation></message>
<message><source>The sheet shows every value, so there is no .st show.</source>
  <translation>所有数值都在人物卡上，不需要 .st show。</translation></message>
<message><source>The sheet will then need the KP's waiver.</source>
  <translation>之后这张人物卡需要KP特许。</translation></message>
<message><source>The skill less its base value is divided by this, and rounded up.</source>
  <translation>技能值减去初始值后除以此数，向上取整。</translation></message>
<message><source>The skill's value</source>
  <translation>技能值</translation></message>
<message><source>The step up to this, and each one after it, costs more than 1.</source>
  <translation>提升到此值及以上时，每级不止花费1点。</translation></message>
<message><source>The strangled first roll CON times</source>
  <translation>被勒颈者首次检定的CON倍数</translation></message>
<message><source>The successes that a check loses at rank 0. At 99 the check fails outright, with no roll.</source>
  <translation>技能为0时判定失去的成功数。99表示不掷骰直接失败。</translation></message>
<message><source>The template “{name}” is damaged: {reason}</source>
  <translation>模板“{name}”已损坏：{reason}</translation></message>
<message><source>The text stops before {missing}, so it may have been cut short.</source>
  <translation>文本在 {missing} 之前就结束了，可能不完整。</translation></message>
<message><source>The three shares go to the three categories in any order.</source>
  <translation>三份点数可按任意顺序分给三大类。</translation></message>
<message><source>The trait “{name}” changes the budgets by {points}.</source>
  <translation>特征“{name}”调整了可分配的点数：{points}。</translation></message>
<message><source>The translations were made by a language model and have had no native review.</source>
  <translation>译文由语言模型生成，未经母语者审校。</translation></message>
<message><source>The weapons that a sheet can pick. A sheet keeps its own copy of each.</source>
  <translation>人物卡可选用的武器。人物卡会各自保留一份副本。</translation></message>
<message><source>The whole log</source>
  <translation>全部记录</translation></message>
<message><source>The whole table</source>
  <translation>全员</translation></message>
<message><source>The whole table…</source>
  <translation>打开整张表…</translation></message>
<message><source>The {referee} plays by {theirs}. The sheets here are checked by {mine}.</source>
  <translation>{referee}使用的规则是“{theirs}”，这里的人物卡仍按“{mine}”审卡。</translation></message>
<message><source>Theirs</source><comment>two sheets</comment>
  <translation>对方的</translation></message>
<message><source>Theme</source>
  <translation>主题</translation></message>
<message><source>There are no dice in this. To calculate, write C(1+2).</source>
  <translation>里面没有骰子。只做计算请写 C(1+2)。</translation></message>
<message><source>There are none yet. One is made every ten minutes of play, and when a campaign closes.</source>
  <translation>还没有备份。跑团时每十分钟备份一次，关闭团时也会备份。</translation></message>
<message><source>There is no player's sheet to return.</source>
  <translation>没有可发还的玩家人物卡。</translation></message>
<message><source>There is no screen to open the window on. These work without one: {commands}.</source>
  <translation>没有可用来打开窗口的屏幕。以下命令不需要屏幕：{commands}。</translation></message>
<message><source>There is no second monitor. Move the player screen to one, then double-click it.</source>
  <translation>未检测到第二台显示器。接上后把玩家画面拖过去，双击即可全屏。</translation></message>
<message><source>There is no setting {key}.</source>
  <translation>没有名为 {key} 的设置。</translation></message>
<message><source>There is no setting {key}. Did you mean {close}?</source>
  <translation>没有名为 {key} 的设置。是不是 {close}？</translation></message>
<message><source>There is no such file or folder.</source>
  <translation>找不到该文件或文件夹。</translation></message>
<message><source>There is no target</source>
  <translation>没有目标</translation></message>
<message><source>There is no text to paste. Copy a character from another tool first.</source>
  <translation>没有可粘贴的文本。请先从其他工具复制人物卡。</translation></message>
<message><source>There is no {name} to use: no sheet with that value is chosen.</source>
  <translation>没有{name}的数值。请选择有此数值的人物。</translation></message>
<message><source>There is nobody to pick</source>
  <translation>没有可选的目标</translation></message>
<message><source>These changes have not been applied to the campaign.</source>
  <translation>这些修改尚未应用到本团。</translation></message>
<message><source>These characteristics were not rolled here.</source>
  <translation>这些属性不是在这里掷出的。</translation></message>
<message><source>These come from your table. Open its newer file to update them.</source>
  <translation>这些规则由你的团提供，打开新版文件即可更新。</translation></message>
<message><source>These follow the 6th edition's formulas: {changes}</source>
  <translation>按第六版的公式重新计算：{changes}</translation></message>
<message><source>These four stop here, whatever their formulas give.</source>
  <translation>无论公式算出多少，这四项都不超过此值。</translation></message>
<message><source>These go to any category.</source>
  <translation>可用于任何一类。</translation></message>
<message><source>These had no place on the sheet, and are in its notes:</source>
  <translation>以下内容在人物卡上没有对应位置，已放入备注：</translation></message>
<message><source>These had no place on the sheet, and are in its notes: {lines}</source>
  <translation>以下内容在人物卡上没有对应位置，已放入备注：{lines}</translation></message>
<message><source>These marks are rolled first, so that the others can take the skill further.</source>
  <translation>这类标记先结算，其他标记可以让技能继续提高。</translation></message>
<message><source>These may be used in the pre-emptive phase too.</source>
  <translation>这些技能在先制阶段也能使用。</translation></message>
<message><source>These need no D100 over the skill.</source>
  <translation>这些标记不用掷成长检定，直接成长。</translation></message>
<message><source>These rules are for another game than this campaign's.</source>
  <translation>这套规则属于另一款游戏，不能用于本团。</translation></message>
<message><source>These rules have no bonus or penalty dice. Set a modifier beside this line instead.</source>
  <translation>这套规则没有奖励骰和惩罚骰，请改用输入框旁的修正。</translation></message>
<message><source>These rules have no wealth roll.</source>
  <translation>此规则没有资产掷骰。</translation></message>
<message><source>These rules leave it out. Other rules that name it pass over it.</source>
  <translation>这套规则不使用此条目，其他设置中提到它的地方会被忽略。</translation></message>
<message><source>These templates are already here, unchanged.</source>
  <translation>这些模板已经存在，内容没有变化。</translation></message>
<message><source>These templates are for {game}, but the rules in use are {rules}.</source>
  <translation>这些模板用于{game}，而当前规则是{rules}。</translation></message>
<message><source>These templates were saved by a newer Takuban. Update Takuban to open them.</source>
  <translation>这些模板由较新版的卓番保存。请更新卓番后再打开。</translation></message>
<message><source>They are compared in this order.</source>
  <translation>按此顺序比较。</translation></message>
<message><source>They cannot be declared in the same round.</source>
  <translation>不能在同一轮声明。</translation></message>
<message><source>They earn no marks and cannot be chosen between scenarios.</source>
  <translation>不会获得标记，幕间成长时也不能选择。</translation></message>
<message><source>They earn no marks unless they are among the investigator's occupation skills.</source>
  <translation>不是调查员的本职技能时，不会获得标记。</translation></message>
<message><source>They go on languages and nothing else.</source>
  <translation>只能用于语言。</translation></message>
<message><source>They roll as each round ends, and the multiplier falls by 1 each time.</source>
  <translation>每轮结束时检定，倍数每次减1。</translation></message>
<message><source>This .st command lists no values. A character is written as .st 力量12 敏捷14 …</source>
  <translation>这条 .st 指令没有任何数值。录卡的写法是 .st 力量12 敏捷14 …</translation></message>
<message><source>This Takuban has newer built-in rules. The campaign keeps its own until you take them.</source>
  <translation>内置规则有更新。在你采用之前，本团会保持现有规则。</translation></message>
<message><source>This archive has a password or an unusual compression. Make an ordinary zip.</source>
  <translation>此压缩包带有密码或使用了特殊的压缩方式。请改用普通的 zip。</translation></message>
<message><source>This archive is cut short or damaged. Save it again.</source>
  <translation>此压缩包不完整或已损坏。请重新保存。</translation></message>
<message><source>This archive unpacks to more than the limit of {limit} MB.</source>
  <translation>此压缩包解压后超过{limit} MB的上限。</translation></message>
<message><source>This campaign already plays by these rules.</source>
  <translation>本团已在使用这套规则。</translation></message>
<message><source>This cannot be done: {why}</source>
  <translation>无法执行：{why}</translation></message>
<message><source>This character is already here. The file does not say which of the two is newer.</source>
  <translation>已经有这张人物卡了。从文件看不出哪一份较新。</translation></message>
<message><source>This character is for {game}, but the rules in use are {rules}.</source>
  <translation>这是“{game}”的人物卡，但当前规则是“{rules}”。</translation></message>
<message><source>This character is new here.</source>
  <translation>这是第一次收到这张人物卡。</translation></message>
<message><source>This character was saved by a newer Takuban. Update Takuban to open it.</source>
  <translation>此人物卡由较新版的卓番保存。请更新卓番后再打开。</translation></message>
<message><source>This check is written with &lt;=, as in CCB&lt;=60.</source>
  <translation>此检定用 &lt;= 表示，例如 CCB&lt;=60。</translation></message>
<message><source>This command belongs to another game than this table's.</source>
  <translation>这是别的规则的指令，本团用不上。</translation></message>
<message><source>This command has no odds to give.</source>
  <translation>这条指令没有可计算的概率。</translation></message>
<message><source>This command is for a bot in a chat group, and has no use at the table.</source>
  <translation>这是骰娘在群聊里用的指令，卓番没有这项功能。</translation></message>
<message><source>This command needs a character. Choose one first.</source>
  <translation>此指令需要人物，请先选择一位。</translation></message>
<message><source>This divides by zero.</source>
  <translation>不能除以零。</translation></message>
<message><source>This file holds no templates.</source>
  <translation>这个文件里没有模板。</translation></message>
<message><source>This file holds {count} characters. The first is taken.</source>
  <translation>此文件含有{count}个人物，取第一个。</translation></message>
<message><source>This file is cut short in the middle of a character. Save it again.</source>
  <translation>此文件在一个字符的中间被截断了。请重新保存。</translation></message>
<message><source>This file is empty.</source>
  <translation>此文件是空的。</translation></message>
<message><source>This file is for a game that this Takuban does not know. Update Takuban to open it.</source>
  <translation>此文件属于当前卓番不支持的游戏。请更新卓番。</translation></message>
<message><source>This file is larger than the limit of {limit} MB.</source>
  <translation>文件超过了{limit} MB的上限。</translation></message>
<message><source>This file is not text, or is damaged. Save it again as UTF-8.</source>
  <translation>此文件不是文本，或已损坏。请用UTF-8重新保存。</translation></message>
<message><source>This file is older than the sheet here.</source>
  <translation>这个文件比本机的人物卡旧。</translation></message>
<message><source>This file nests too deeply, or holds too long a number, to be a ruleset.</source>
  <translation>此文件嵌套过深或数字过长，无法作为规则文件读取。</translation></message>
<message><source>This game has no rules for fights.</source>
  <translation>这个游戏没有战斗规则。</translation></message>
<message><source>This holds for mastering a skill too.</source>
  <translation>同样适用于精通技能的恢复。</translation></message>
<message><source>This is a 7th edition sheet in キャラクター保管所's JSON, whose characteristics cannot be told apart. Copy the character as a CCFOLIA piece, which can be converted.</source>
  <translation>这是キャラクター保管所的第七版JSON，无法分辨各项属性。复制为CCFOLIA棋子后即可转换。</translation></message>
<message><source>This is a Call of Cthulhu 7th edition sheet, and these rules are 6th edition.</source>
  <translation>这是克苏鲁的呼唤第七版的人物卡，而当前规则是第六版。</translation></message>
<message><source>This is not a file of NPC templates.</source>
  <translation>这不是NPC模板文件。</translation></message>
<message><source>This is not a picture that Takuban can read. Use PNG, JPEG, WebP, GIF or BMP.</source>
  <translation>无法读取这张图片。请使用PNG、JPEG、WebP、GIF或BMP。</translation></message>
<message><source>This is not a well-formed ruleset file: {reason}</source>
  <translation>规则文件格式有误：{reason}</translation></message>
<message><source>This is what each investigator's history will say.</source>
  <translation>以下内容将写入每位调查员的经历。</translation></message>
<message><source>This is what has changed since last time.</source>
  <translation>以下是自上次以来的改动。</translation></message>
<message><source>This kind of fight has no such action.</source>
  <translation>这种战斗没有该行动。</translation></message>
<message><source>This loss triggers no insanity.</source>
  <translation>此损失不会引发疯狂。</translation></message>
<message><source>This must be a fixed number, without dice.</source>
  <translation>这里须是固定数值，不能有骰子。</translation></message>
<message><source>This needs a waiver: {why}</source>
  <translation>需要特许：{why}</translation></message>
<message><source>This picture is {width}×{height}, past the limit of {limit} megapixels.</source>
  <translation>这张图片为{width}×{height}，超过了{limit}百万像素的上限。</translation></message>
<message><source>This roll is too large to work out its odds.</source>
  <translation>这次掷骰的计算量太大，无法给出概率。</translation></message>
<message><source>This ruleset was made by a newer Takuban. Update Takuban to open it.</source>
  <translation>此规则由较新版的卓番制作。请更新卓番。</translation></message>
<message><source>This sheet gives both “{first}” and “{second}”. Remove the wrong one.</source>
  <translation>人物卡上同时写着“{first}”和“{second}”。请删去错误的一项。</translation></message>
<message><source>This sheet is cut short or damaged: {missing} is missing. Save or copy it again, in full.</source>
  <translation>此人物卡不完整或已损坏，缺少 {missing}。请重新完整地保存或复制。</translation></message>
<message><source>This sheet is for another game than Call of Cthulhu.</source>
  <translation>这不是《克苏鲁的呼唤》的人物卡，而是其他游戏的。</translation></message>
<message><source>This spell or tome is no longer on the sheet.</source>
  <translation>该法术或典籍已不在人物卡上。</translation></message>
<message><source>This table plays {game} with no house rules.</source>
  <translation>本团使用《{game}》，没有房规。</translation></message>
<message><source>This template…</source>
  <translation>这个模板…</translation></message>
<message><source>This text is longer than the limit of {limit:,} lines.</source>
  <translation>此文本超过了{limit:,}行的上限。</translation></message>
<message><source>This was typed and never entered. Copy what you still need.</source>
  <translation>这些内容已输入但尚未确认。请复制仍然需要的部分。</translation></message>
<message><source>This weapon is no longer on the sheet.</source>
  <translation>该武器已不在人物卡上。</translation></message>
<message><source>This {format} file is cut short. Save or copy it again, in full.</source>
  <translation>此{format}文件不完整。请重新完整地保存或复制。</translation></message>
<message><source>This {format} file is damaged: {reason}</source>
  <translation>此{format}文件已损坏：{reason}</translation></message>
<message><source>Those ticked</source>
  <translation>勾选的人物</translation></message>
<message><source>Thrown</source>
  <translation>投掷</translation></message>
<message><source>Tie of initiative</source>
  <translation>先攻相同</translation></message>
<message><source>Time</source><comment>of a log entry</comment>
  <translation>时间</translation></message>
<message><source>Time left</source>
  <translation>剩余时间</translation></message>
<message><source>Time of day</source>
  <translation>时刻</translation></message>
<message><source>Title</source>
  <translation>标题</translation></message>
<message><source>Title and cast</source>
  <translation>标题与参与者</translation></message>
<message><source>To get a .st string, choose Character → Copy as.</source>
  <translation>要导出 .st 指令，请选择“人物 → 复制为”。</translation></message>
<message><source>To indefinite</source>
  <translation>距不定疯狂</translation></message>
<message><source>To mend: {count}</source>
  <translation>待修正：{count}</translation></message>
<message><source>To the nearest</source>
  <translation>四舍五入</translation></message>
<message><source>Together</source><comment>two sheets</comment>
  <translation>合并后</translation></message>
<message><source>Token</source>
  <translation>棋子</translation></message>
<message><source>Tome</source>
  <translation>典籍</translation></message>
<message><source>Too few checks to tell</source>
  <translation>次数还太少</translation></message>
<message><source>Too few dice to judge yet. Uneven bars are normal this early.</source>
  <translation>骰子还太少，无法判断。这个阶段高低不齐很正常。</translation></message>
<message><source>Too few faces: a D{sides} is due after the {count} given.</source>
  <translation>点数不够：给出的{count}个之后还需要一颗D{sides}。</translation></message>
<message><source>Too large</source>
  <translation>计算量太大</translation></message>
<message><source>Too low for a specialty</source>
  <translation>等级不足以拥有专业</translation></message>
<message><source>Too many faces: {count} given, {used} needed.</source>
  <translation>点数太多：给了{count}个，只需要{used}个。</translation></message>
<message><source>Total</source>
  <translation>合计</translation></message>
<message><source>Total</source><comment>of dice</comment>
  <translation>总和</translation></message>
<message><source>Total</source><comment>skill points</comment>
  <translation>合计</translation></message>
<message><source>Total to buy characteristics from</source>
  <translation>属性购点总额</translation></message>
<message><source>Trait</source>
  <translation>特征</translation></message>
<message><source>Trait</source><comment>of a pool</comment>
  <translation>特性</translation></message>
<message><source>Traits</source>
  <translation>特征</translation></message>
<message><source>Traits</source><comment>creature</comment>
  <translation>特性</translation></message>
<message><source>Treat</source><comment>combat</comment>
  <translation>治疗</translation></message>
<message><source>Treat a wound</source>
  <translation>处理伤口</translation></message>
<message><source>Treating or casting bars dodge and move</source>
  <translation>治疗或施法的那一轮不能闪避和移动</translation></message>
<message><source>Treatment</source>
  <translation>治疗</translation></message>
<message><source>Treatment due</source>
  <translation>待治疗检定</translation></message>
<message><source>Treatment, month {month}</source>
  <translation>治疗第{month}个月</translation></message>
<message><source>Try a shorter word, or browse the list on the left.</source>
  <translation>试试更短的词，或浏览左侧列表。</translation></message>
<message><source>Try the demo</source>
  <translation>试玩示例</translation></message>
<message><source>Turn order</source>
  <translation>行动顺序</translation></message>
<message><source>Type +2 to deal this kind of damage, -2 to heal it, or the number of boxes.</source>
  <translation>输入 +2 造成此类伤害，-2 恢复，或直接输入格数。</translation></message>
<message><source>Type a command, such as 2D6+3.</source>
  <translation>请输入指令，例如 2D6+3。</translation></message>
<message><source>Type a command, such as Dexterity+Athletics or .ww7.</source>
  <translation>请输入指令，例如 敏捷+运动 或 .ww7。</translation></message>
<message><source>Type a name first.</source>
  <translation>请先输入名称。</translation></message>
<message><source>Type a new value, or a change such as -3 or -1D6.</source>
  <translation>输入新数值，或 -3、-1D6 这样的增减。</translation></message>
<message><source>Type a new value, or a change such as -3.</source>
  <translation>输入新数值，或 -3 这样的增减量。</translation></message>
<message><source>Type a number to replace the formula.</source>
  <translation>输入数字可代替公式。</translation></message>
<message><source>Type a number, or dice such as 2D6+6.</source>
  <translation>输入数字，或 2D6+6 这样的骰子。</translation></message>
<message><source>Type a pool to save, then a space and its name</source>
  <translation>输入要保存的骰池，空格后写名称</translation></message>
<message><source>Type a roll</source>
  <translation>输入指令</translation></message>
<message><source>Type a roll first, to see its odds.</source>
  <translation>先输入掷骰指令，就能查看概率。</translation></message>
<message><source>Type an amount first, for the whole team or for one of them.</source>
  <translation>请先为全队或某个人物填写数额。</translation></message>
<message><source>Type here to add a feat</source>
  <translation>输入名称，添加专长</translation></message>
<message><source>Type here to add a language</source>
  <translation>输入名称，添加语言</translation></message>
<message><source>Type here to add a modifier</source>
  <translation>输入名称，添加一项加值</translation></message>
<message><source>Type here to add a power or bloodline</source>
  <translation>输入名称，添加能力或血统</translation></message>
<message><source>Type here to add a specialty</source>
  <translation>输入名称，添加专业</translation></message>
<message><source>Type here to add a trait</source>
  <translation>输入名称，添加角色特性</translation></message>
<message><source>Type here to add a weapon</source>
  <translation>输入名称，添加武器</translation></message>
<message><source>Type here to add an energy pool</source>
  <translation>输入名称，添加能量池</translation></message>
<message><source>Type here to add an item</source>
  <translation>输入名称，添加物品</translation></message>
<message><source>Type here what was gained or bought</source>
  <translation>输入事由，记一笔收入或兑换</translation></message>
<message><source>Type it and press Enter. It applies to everyone who is ticked.</source>
  <translation>输入后按Enter，对所有勾选的人物生效。</translation></message>
<message><source>Typed by hand. Empty it to use the formula.</source>
  <translation>手动填写的值，清空则恢复公式。</translation></message>
<message><source>Typically</source>
  <translation>平均</translation></message>
<message><source>Udonarium piece</source>
  <translation>Udonarium棋子</translation></message>
<message><source>Unarmed</source>
  <translation>徒手</translation></message>
<message><source>Unconscious</source>
  <translation>昏迷</translation></message>
<message><source>Unconscious at HP up to</source>
  <translation>HP不高于此值即昏迷</translation></message>
<message><source>Under these rules only the KP gives marks.</source>
  <translation>本规则下只由KP给予标记。</translation></message>
<message><source>Under {minimum}</source>
  <translation>未满{minimum}岁</translation></message>
<message><source>Undo</source>
  <translation>撤销</translation></message>
<message><source>Undo {what}</source>
  <translation>撤销：{what}</translation></message>
<message><source>Undone</source>
  <translation>已撤销</translation></message>
<message><source>Undone: {what}</source>
  <translation>已撤销：{what}</translation></message>
<message><source>Unhurt</source>
  <translation>无需恢复</translation></message>
<message><source>Unit of income</source>
  <translation>收入单位</translation></message>
<message><source>Unit of time</source>
  <translation>时间单位</translation></message>
<message><source>University students may pass years</source>
  <translation>允许大学生成长</translation></message>
<message><source>University year</source>
  <translation>大学的一年</translation></message>
<message><source>University years</source>
  <translation>大学生成长</translation></message>
<message><source>University, year {number}</source>
  <translation>大学生成长第{number}年</translation></message>
<message><source>Unluckier than usual</source>
  <translation>手气不佳</translation></message>
<message><source>Unnamed</source>
  <translation>未命名</translation></message>
<message><source>Unopposed</source>
  <translation>无对抗</translation></message>
<message><source>Unpin</source>
  <translation>取消固定</translation></message>
<message><source>Unspent points are not kept.</source>
  <translation>未用完的点数不保留。</translation></message>
<message><source>Until healed</source>
  <translation>直到痊愈</translation></message>
<message><source>Untitled</source>
  <translation>无标题</translation></message>
<message><source>Untitled campaign</source>
  <translation>未命名的团</translation></message>
<message><source>Untrained mental skill</source>
  <translation>未受训的心智技能</translation></message>
<message><source>Untrained physical skill</source>
  <translation>未受训的生理技能</translation></message>
<message><source>Untrained social skill</source>
  <translation>未受训的互动技能</translation></message>
<message><source>Untreated wounds</source>
  <translation>未处理的伤口</translation></message>
<message><source>Unusually uneven: fair dice stray this far less than one time in a hundred.</source>
  <translation>分布异常不均：公平的骰子偏成这样的概率不到百分之一。</translation></message>
<message><source>Up</source>
  <translation>向上取整</translation></message>
<message><source>Up to {limit} characters can be imported at once.</source>
  <translation>一次最多可导入{limit}张人物卡。</translation></message>
<message><source>Update</source>
  <translation>更新</translation></message>
<message><source>Update the rules of {name}?</source>
  <translation>要更新“{name}”的规则吗？</translation></message>
<message><source>Use</source>
  <translation>使用</translation></message>
<message><source>Use a skill</source>
  <translation>使用技能</translation></message>
<message><source>Use as the portrait</source>
  <translation>用作头像</translation></message>
<message><source>Used for a target with none of its own. The KP can change it on the card.</source>
  <translation>用于没有单独设定的目标。KP可以在掷骰记录里更改。</translation></message>
<message><source>Used for a thrown weapon with no range of its own.</source>
  <translation>用于没有设定射程的投掷武器。</translation></message>
<message><source>Used only when Mythos is added to a SAN check.</source>
  <translation>仅在理智检定加上克苏鲁神话时使用。</translation></message>
<message><source>Used only when combat has its own criticals and fumbles.</source>
  <translation>仅在战斗中另设范围时使用。</translation></message>
<message><source>Used only when first-aid kits help.</source>
  <translation>仅在急救包有加成时使用。</translation></message>
<message><source>Used when a characteristic is rolled with no multiplier of its own.</source>
  <translation>属性检定未写倍率时使用。</translation></message>
<message><source>Used when ranges are measured in cells.</source>
  <translation>按格计算射程时使用。</translation></message>
<message><source>Used when ranges are measured in cells. A longer range than any here reaches the whole map.</source>
  <translation>按格计算射程时使用。比各行都长的射程可达整张地图。</translation></message>
<message><source>Used when ranges are measured in metres. In cells, point-blank is the shooter's own cell.</source>
  <translation>按米计算射程时使用。按格计算时，同一格即为抵近射击。</translation></message>
<message><source>Used when the KP counts the weeks after a scenario instead of healing everyone fully.</source>
  <translation>结团后不全部恢复、而是按周计算时使用。</translation></message>
<message><source>Usual SAN reward</source>
  <translation>默认SAN奖励</translation></message>
<message><source>Usual extra damage to the head</source>
  <translation>头部的默认额外伤害</translation></message>
<message><source>Value</source><comment>of a roll</comment>
  <translation>数值</translation></message>
<message><source>Version</source><comment>of the log</comment>
  <translation>版本</translation></message>
<message><source>Vice</source>
  <translation>恶德</translation></message>
<message><source>Vices</source>
  <translation>恶德</translation></message>
<message><source>Vices and traits can give willpower again.</source>
  <translation>恶德与角色特性可再次恢复意志。</translation></message>
<message><source>Virtue</source>
  <translation>美德</translation></message>
<message><source>Virtue and vice</source>
  <translation>美德与恶德</translation></message>
<message><source>Virtues</source>
  <translation>美德</translation></message>
<message><source>Wait</source><comment>combat</comment>
  <translation>待机</translation></message>
<message><source>Waive</source>
  <translation>特许</translation></message>
<message><source>Waive and declare</source>
  <translation>特许并声明</translation></message>
<message><source>Waive and do it</source>
  <translation>特许并执行</translation></message>
<message><source>Waived</source>
  <translation>已特许</translation></message>
<message><source>Waived at another table: {note}</source>
  <translation>已在其他团获得特许：{note}</translation></message>
<message><source>Waived: {what}</source><comment>fight</comment>
  <translation>已特许：{what}</translation></message>
<message><source>Waivers are given in a campaign, not in a player's library.</source>
  <translation>特许只能由KP在团里给出，不能在“我的人物卡”中给出。</translation></message>
<message><source>Waivers in the file that this campaign has not given do not count: {count}</source>
  <translation>文件里有{count}项特许并非本团给出，不予承认。</translation></message>
<message><source>Waive…</source>
  <translation>特许…</translation></message>
<message><source>Wall in the way</source>
  <translation>有墙阻挡</translation></message>
<message><source>Walls</source>
  <translation>墙</translation></message>
<message><source>Ward Thirteen</source>
  <translation>十三号病区</translation></message>
<message><source>Wealth</source>
  <translation>资产</translation></message>
<message><source>Wealth roll</source>
  <translation>资产掷骰</translation></message>
<message><source>Weapon</source>
  <translation>武器</translation></message>
<message><source>Weapon</source><comment>combat</comment>
  <translation>武器</translation></message>
<message><source>Weapon in hand</source>
  <translation>手中的武器</translation></message>
<message><source>Weapons</source>
  <translation>武器</translation></message>
<message><source>Weapons</source><comment>skill category</comment>
  <translation>武器</translation></message>
<message><source>Web page (HTML)</source>
  <translation>网页（HTML）</translation></message>
<message><source>Weeks of rest</source>
  <translation>休养周数</translation></message>
<message><source>Weeks of rest: {count}</source>
  <translation>休养{count}周</translation></message>
<message><source>What a skill gains when the growth roll is over its value.</source>
  <translation>成长检定的点数大于技能值时的增加量。</translation></message>
<message><source>What came in</source>
  <translation>导入结果</translation></message>
<message><source>What changes</source>
  <translation>修改内容</translation></message>
<message><source>What differs</source>
  <translation>全部改动</translation></message>
<message><source>What each point of difference adds. Within one step of 0 or 100, nothing is rolled.</source>
  <translation>每差1点增加的成功率。距0或100不足一档时不掷骰。</translation></message>
<message><source>What each rolls, and the most damage that it can do. “requirement” is a bow's Strength.</source>
  <translation>各方式的判定与伤害上限。“requirement”指弓的力量需求。</translation></message>
<message><source>What spending one willpower adds to an action.</source>
  <translation>花费1点意志为行动增加的骰数。</translation></message>
<message><source>What the arm holds</source>
  <translation>手中的物品</translation></message>
<message><source>What the highest interest skill and the two kinds of reason are measured against.</source>
  <translation>兴趣技能上限和两种理由以什么为准。</translation></message>
<message><source>What this was meant for is no longer in the campaign.</source>
  <translation>操作对象已不在这个团里。</translation></message>
<message><source>What you were last typing is back in its field.</source>
  <translation>上次正在输入的内容已放回原处。</translation></message>
<message><source>What you were typing</source>
  <translation>上次正在输入的内容</translation></message>
<message><source>When it counts</source>
  <translation>触发条件</translation></message>
<message><source>When off, a SAN check only succeeds or fails.</source>
  <translation>关闭时，理智检定只分成功和失败。</translation></message>
<message><source>When off, a character gains from only one trait in a scene.</source>
  <translation>关闭时，人物每场景只能靠一个特性恢复意志。</translation></message>
<message><source>When off, a character who is secretly a criminal needs a waiver.</source>
  <translation>关闭时，暗中是罪犯的人物需要特许。</translation></message>
<message><source>When off, a roll in the critical range always succeeds, and one in the fumble range always fails.</source>
  <translation>关闭后，落在大成功范围必定成功，落在大失败范围必定失败。</translation></message>
<message><source>When off, an occupation that is not on the list needs a waiver.</source>
  <translation>关闭时，职业表以外的职业需要特许。</translation></message>
<message><source>When off, each declared dodge or parry answers one attack.</source>
  <translation>关闭时，声明的闪避或招架各只应对一次攻击。</translation></message>
<message><source>When off, marks add up, and each is a growth roll of its own.</source>
  <translation>关闭后标记会累积，每个标记各进行一次成长检定。</translation></message>
<message><source>When off, point-blank multiplies the chance after a burst has raised it.</source>
  <translation>关闭时，先加连射加值，再乘抵近射击的倍数。</translation></message>
<message><source>When off, the most that one check takes is the limit minus 1.</source>
  <translation>关闭时，单次损失最多为上限减1。</translation></message>
<message><source>When off, they succeed like any other die.</source>
  <translation>关闭后，按普通骰子计算成功。</translation></message>
<message><source>When on, rolls in combat use the two numbers below.</source>
  <translation>开启后，战斗中的检定使用下面两个数值。</translation></message>
<message><source>Where a very low roll is a special success.</source>
  <translation>哪些场合下很低的点数算特殊成功。</translation></message>
<message><source>Where to</source>
  <translation>目的地</translation></message>
<message><source>Whether one skill may take both kinds of points.</source>
  <translation>同一技能是否可以同时加两种点数。</translation></message>
<message><source>Which dice</source>
  <translation>统计哪些骰子</translation></message>
<message><source>Which of the rules of age apply to a new character.</source>
  <translation>新人物适用哪些年龄规则。</translation></message>
<message><source>Which rules does your table play by?</source>
  <translation>你们的团用哪套规则？</translation></message>
<message><source>Which {skill}?</source>
  <translation>哪一项{skill}？</translation></message>
<message><source>Who rolled</source>
  <translation>掷骰者</translation></message>
<message><source>Whoever dodges cannot attack</source>
  <translation>闪避者不能攻击</translation></message>
<message><source>Whoever is chosen in the list of characters rolls. Rename them at the top of their sheet.</source>
  <translation>在人物列表里选中谁，就由谁掷骰。名字在人物卡顶部修改。</translation></message>
<message><source>Whole team</source>
  <translation>全队每人</translation></message>
<message><source>Whose rolls</source>
  <translation>显示谁的掷骰</translation></message>
<message><source>Whose words, which, and what do they want to know?</source>
  <translation>对谁的哪句话过心理学，想知道什么？</translation></message>
<message><source>Why is this allowed?</source>
  <translation>特许的理由</translation></message>
<message><source>Why? (optional)</source>
  <translation>理由（可不填）</translation></message>
<message><source>Willpower</source>
  <translation>意志</translation></message>
<message><source>Willpower comes back through</source>
  <translation>意志的恢复方式</translation></message>
<message><source>Willpower for a vice</source>
  <translation>恶德恢复的意志</translation></message>
<message><source>Willpower for a virtue</source>
  <translation>美德恢复的意志</translation></message>
<message><source>Willpower for dice</source>
  <translation>用意志加DP</translation></message>
<message><source>With a first-aid kit</source>
  <translation>使用急救包</translation></message>
<message><source>With a kit, the healer chooses each time between a better chance and better healing.</source>
  <translation>有急救包时，每次可选择提高成功率或恢复量。</translation></message>
<message><source>With a kit: chance +{bonus}</source>
  <translation>用急救包：成功率 +{bonus}</translation></message>
<message><source>With a kit: heal {dice}</source>
  <translation>用急救包：恢复 {dice}</translation></message>
<message><source>With declared action points</source>
  <translation>声明行动点</translation></message>
<message><source>With its added dice this passes the limit of {limit:,} dice.</source>
  <translation>连同加骰，超过了{limit:,}颗骰子的上限。</translation></message>
<message><source>With martial arts, the attack's dice are</source>
  <translation>武术成功时的伤害骰</translation></message>
<message><source>With no intact box and any aggravated one, this many turn aggravated until treated.</source>
  <translation>没有完好的生命格且受有恶性伤害时，每轮有这么多格转为恶性，直到伤势稳定。</translation></message>
<message><source>With no occupation from the list, any skill is taken for an occupation skill.</source>
  <translation>职业不在职业表中，因此任何技能都按本职技能处理。</translation></message>
<message><source>With no text, the question is put away as answered aloud.</source>
  <translation>留空则视为已口头回答，并收起问题。</translation></message>
<message><source>With one action each</source>
  <translation>每人一个行动</translation></message>
<message><source>With one action each. A detachable magazine takes one round.</source>
  <translation>用于“每人一个行动”的战斗。更换弹匣需要一轮。</translation></message>
<message><source>With one action each. When off, a fighter may move and then act.</source>
  <translation>用于“每人一个行动”的战斗。关闭时可以先移动再行动。</translation></message>
<message><source>With one action each: how far a fighter can go in a round.</source>
  <translation>用于“每人一个行动”的战斗。</translation></message>
<message><source>With one action each: how many hits a fighter may try to dodge.</source>
  <translation>“每人一个行动”的战斗中，每轮可以尝试闪避几次。</translation></message>
<message><source>With one action each: how many hits a fighter may try to parry.</source>
  <translation>“每人一个行动”的战斗中，每轮可以尝试招架几次。</translation></message>
<message><source>With so few hit points a character is unconscious, with no roll.</source>
  <translation>HP低到这个程度时，不经检定直接昏迷。</translation></message>
<message><source>With traits, a virtue or vice that is on the sheet counts as one more trait.</source>
  <translation>采用角色特性时，卡上的美德或恶德也算作一个特性。</translation></message>
<message><source>Withdraw</source>
  <translation>收回</translation></message>
<message><source>Without secret rolls, hidden characters, or the chances and HP of NPCs.</source>
  <translation>不含暗骰、隐藏的人物，以及NPC的成功率和HP。</translation></message>
<message><source>Worked out from the attributes.</source>
  <translation>由属性计算得出。</translation></message>
<message><source>Worked out from the characteristics, before age changes them.</source>
  <translation>按年龄调整前的属性计算。</translation></message>
<message><source>Worked out from the characteristics. U after a division rounds up.</source>
  <translation>由属性计算得出。除法后加 U 表示向上取整。</translation></message>
<message><source>Working</source>
  <translation>计算过程</translation></message>
<message><source>Working out the odds…</source>
  <translation>正在计算概率…</translation></message>
<message><source>Wounded</source>
  <translation>受伤</translation></message>
<message><source>Wounds</source>
  <translation>伤势</translation></message>
<message><source>Wounds and fights</source>
  <translation>伤害与战斗</translation></message>
<message><source>Wounds and healing</source>
  <translation>伤害与治疗</translation></message>
<message><source>Wounds not yet treated: {count}</source>
  <translation>未处理的伤口：{count}</translation></message>
<message><source>Write a modifier as +2, -1 or ×2, not “{text}”. It can add {most:,} at most.</source>
  <translation>加值请写成 +2、-1 或 ×2，而不是“{text}”。最多可加{most:,}。</translation></message>
<message><source>Write damage as 3B, 2L or 1A, or several together, not “{text}”.</source>
  <translation>伤害请写成 3B、2L、1A 或其组合，而不是“{text}”。</translation></message>
<message><source>Write its price into the ledger, in reward points</source>
  <translation>按价格扣除奖励点，并记入收支</translation></message>
<message><source>Write side plots as 1D, -1C or a plain number, not “{text}”.</source>
  <translation>支线剧情请写成 1D、-1C 或单纯的数字，而不是“{text}”。</translation></message>
<message><source>Write the background below, then finish. Everything can still be changed afterwards.</source>
  <translation>写好下方的背景，再点“完成”。之后仍可随时修改。</translation></message>
<message><source>Write what is spent with a minus. A side plot can have a grade, as in 1D or -1C.</source>
  <translation>支出请写负数。支线剧情可注明等级，如 1D 或 -1C。</translation></message>
<message><source>Written after the amount.</source>
  <translation>写在金额之后。</translation></message>
<message><source>Yearly income</source>
  <translation>年收入</translation></message>
<message><source>Yearly income: {amount}</source>
  <translation>年收入：{amount}</translation></message>
<message><source>Years</source>
  <translation>年数</translation></message>
<message><source>Years for each point of EDU</source>
  <translation>EDU每加1所需年数</translation></message>
<message><source>Years for each point of decline</source>
  <translation>每衰退1点的年数</translation></message>
<message><source>Yes</source>
  <translation>是</translation></message>
<message><source>You do not have permission, or another program has it open.</source>
  <translation>没有权限，或文件正被其他程序占用。</translation></message>
<message><source>Youngest age without the KP's consent</source>
  <translation>无需KP同意的最低年龄</translation></message>
<message><source>Your answer, for all to see</source>
  <translation>你的回答（公开）</translation></message>
<message><source>Your changes from before Takuban stopped are back.</source>
  <translation>已恢复卓番中断前的修改。</translation></message>
<message><source>Zone {number}</source>
  <translation>区域{number}</translation></message>
<message><source>Zones</source>
  <translation>区域</translation></message>
<message><source>Zoom in</source>
  <translation>放大</translation></message>
<message><source>Zoom out</source>
  <translation>缩小</translation></message>
<message><source>a built-in ruleset or a ruleset file</source>
  <translation>内置规则或规则文件</translation></message>
<message><source>a campaign, a ruleset or a character</source>
  <translation>团、规则或人物卡</translation></message>
<message><source>a character, in any format that the app imports</source>
  <translation>任意可导入格式的人物卡</translation></message>
<message><source>a file's changes were joined with those made here</source>
  <translation>已合并文件与本机的改动</translation></message>
<message><source>a formula of dice, numbers and {names}</source>
  <translation>由骰子、数字和{names}组成的公式</translation></message>
<message><source>a formula of numbers and {names}, without dice</source>
  <translation>由数字和{names}组成、不含骰子的公式</translation></message>
<message><source>a list of any of {choices}</source>
  <translation>从 {choices} 中选取的列表</translation></message>
<message><source>a list of texts</source>
  <translation>文本列表</translation></message>
<message><source>a number</source>
  <translation>数字</translation></message>
<message><source>a reason for interest above {limit}</source>
  <translation>兴趣技能超过{limit}需理由</translation></message>
<message><source>a table with one section for each row</source>
  <translation>每行一节的表</translation></message>
<message><source>a text, or a text for each of {languages}</source>
  <translation>一段文本，或{languages}各一段</translation></message>
<message><source>a whole number from {low} to {high}</source>
  <translation>{low}到{high}的整数</translation></message>
<message><source>an id from the table {table}</source>
  <translation>表 {table} 中的ID</translation></message>
<message><source>and {count} more</source>
  <translation>另有{count}项</translation></message>
<message><source>answer in JSON</source>
  <translation>以JSON输出</translation></message>
<message><source>answer to Psychology</source>
  <translation>心理学的回答</translation></message>
<message><source>anything that the dice tray takes</source>
  <translation>窗口里能输入的任何掷骰指令</translation></message>
<message><source>archiving of {name}</source>
  <translation>归档{name}</translation></message>
<message><source>argument {name}: {reason}</source>
  <translation>参数 {name}：{reason}</translation></message>
<message><source>arrival of {names}</source>
  <translation>添加{names}</translation></message>
<message><source>avg {mean}</source>
  <translation>期望 {mean}</translation></message>
<message><source>beginning of the film</source>
  <translation>开始影片</translation></message>
<message><source>beginning of the scenario</source>
  <translation>开始模组</translation></message>
<message><source>change of rules</source>
  <translation>修改规则</translation></message>
<message><source>change of the roster's order</source>
  <translation>调整人物顺序</translation></message>
<message><source>change to the film</source>
  <translation>修改影片</translation></message>
<message><source>change to the health boxes</source>
  <translation>生命格的变动</translation></message>
<message><source>change to the scenario</source>
  <translation>修改模组</translation></message>
<message><source>change to {what}</source>
  <translation>修改{what}</translation></message>
<message><source>changed</source><comment>two sheets</comment>
  <translation>有改动</translation></message>
<message><source>convert a 7th edition character</source>
  <translation>转换第七版的人物卡</translation></message>
<message><source>copy of {name}</source>
  <translation>创建{name}的副本</translation></message>
<message><source>creation finished</source>
  <translation>建卡完成</translation></message>
<message><source>creation is finished</source>
  <translation>建卡完成</translation></message>
<message><source>creation is open again</source>
  <translation>重新开始建卡</translation></message>
<message><source>days</source>
  <translation>天</translation></message>
<message><source>declares {what}</source>
  <translation>声明{what}</translation></message>
<message><source>dice or a number, such as 2D6+6</source>
  <translation>骰子或数字，例如 2D6+6</translation></message>
<message><source>e.g. {example}</source>
  <translation>如 {example}</translation></message>
<message><source>emptying of the bin</source>
  <translation>清空回收站</translation></message>
<message><source>end of the film</source>
  <translation>结束影片</translation></message>
<message><source>end of the scenario</source>
  <translation>结团</translation></message>
<message><source>expected one argument</source>
  <translation>请给出一个值</translation></message>
<message><source>health, willpower and energy are restored</source>
  <translation>生命、意志和能量已回满</translation></message>
<message><source>hours</source>
  <translation>小时</translation></message>
<message><source>import of templates</source>
  <translation>导入模板</translation></message>
<message><source>import of {names}</source>
  <translation>导入{names}</translation></message>
<message><source>in a PDF, include what only the KP may see</source>
  <translation>在PDF中包含仅KP可见的内容</translation></message>
<message><source>indefinite at {san}</source>
  <translation>降至{san}则不定性疯狂</translation></message>
<message><source>interest up to {limit}</source>
  <translation>兴趣技能上限{limit}</translation></message>
<message><source>invalid choice: {value} (choose from {choices})</source>
  <translation>不能使用 {value}（可选：{choices}）</translation></message>
<message><source>invalid value: {value}</source>
  <translation>{value} 不是有效的值</translation></message>
<message><source>joins the fight</source>
  <translation>加入战斗</translation></message>
<message><source>leaves the fight</source>
  <translation>离开战斗</translation></message>
<message><source>minutes</source>
  <translation>分钟</translation></message>
<message><source>move of {names}</source>
  <translation>移动{names}</translation></message>
<message><source>new character</source>
  <translation>新建人物</translation></message>
<message><source>new map</source>
  <translation>新建地图</translation></message>
<message><source>new note</source>
  <translation>新建笔记</translation></message>
<message><source>new template {name}</source>
  <translation>新建模板“{name}”</translation></message>
<message><source>no action</source>
  <translation>不行动</translation></message>
<message><source>not allowed with argument {name}</source>
  <translation>不能与 {name} 同时使用</translation></message>
<message><source>off</source><comment>fight</comment>
  <translation>关</translation></message>
<message><source>on</source><comment>fight</comment>
  <translation>开</translation></message>
<message><source>one kind of points to a skill</source>
  <translation>不可混点</translation></message>
<message><source>one of {choices}</source>
  <translation>{choices} 之一</translation></message>
<message><source>options</source>
  <translation>选项</translation></message>
<message><source>parent can lead through {limit} files at most.</source>
  <translation>parent 最多只能串联 {limit} 个文件。</translation></message>
<message><source>parent leads in a circle ({loop}), but must end at one of {ids}.</source>
  <translation>parent 形成了循环（{loop}），最终须是 {ids} 之一。</translation></message>
<message><source>parent must be one of {ids}, or a ruleset file beside this one.</source>
  <translation>parent 须是 {ids} 之一，或同一文件夹里的规则文件。</translation></message>
<message><source>passes</source><comment>fight</comment>
  <translation>跳过行动</translation></message>
<message><source>passing of {time}</source>
  <translation>时间推进{time}</translation></message>
<message><source>placing of {names}</source>
  <translation>放置{names}</translation></message>
<message><source>positional arguments</source>
  <translation>参数</translation></message>
<message><source>real dice, in the order rolled</source>
  <translation>实体骰的点数，按掷出顺序</translation></message>
<message><source>refill</source>
  <translation>回满</translation></message>
<message><source>removal of {name}</source>
  <translation>移除{name}</translation></message>
<message><source>return of {name}</source>
  <translation>还原{name}</translation></message>
<message><source>reveal of a secret roll</source>
  <translation>公开暗骰</translation></message>
<message><source>roll of {what}</source>
  <translation>掷骰（{what}）</translation></message>
<message><source>roll the same every time</source>
  <translation>每次掷出相同结果</translation></message>
<message><source>rounds</source>
  <translation>轮</translation></message>
<message><source>show the version and exit</source>
  <translation>显示版本号并退出</translation></message>
<message><source>show this help message and exit</source>
  <translation>显示此帮助并退出</translation></message>
<message><source>spends a willpower to stay awake</source>
  <translation>花费1点意志保持清醒</translation></message>
<message><source>takes no value, but was given {value}</source>
  <translation>不需要值，却给出了 {value}</translation></message>
<message><source>taking {names} off the map</source>
  <translation>把{names}移出地图</translation></message>
<message><source>the bleeding has stopped</source>
  <translation>伤势已稳定</translation></message>
<message><source>the character who rolls</source>
  <translation>掷骰的人物</translation></message>
<message><source>the file to write</source>
  <translation>要写入的文件</translation></message>
<message><source>the following arguments are required: {names}</source>
  <translation>缺少必需的参数：{names}</translation></message>
<message><source>the format to write</source>
  <translation>导出的格式</translation></message>
<message><source>the language, in place of the system's</source>
  <translation>代替系统语言的语言</translation></message>
<message><source>the lowest of ({of})</source>
  <translation>取低（{of}）</translation></message>
<message><source>the sheet here was kept in place of a file's</source>
  <translation>未采用文件，保留了本机的人物卡</translation></message>
<message><source>the sheet was updated from a file</source>
  <translation>已按文件更新人物卡</translation></message>
<message><source>true or false</source>
  <translation>true 或 false</translation></message>
<message><source>unrecognized arguments: {names}</source>
  <translation>无法识别的参数：{names}</translation></message>
<message><source>usage:</source>
  <translation>用法：</translation></message>
<message><source>uses {what}</source>
  <translation>使用{what}</translation></message>
<message><source>vs {name}</source>
  <translation>对抗 {name}</translation></message>
<message><source>waived: {what}. “{note}”</source>
  <translation>特许{what}。“{note}”</translation></message>
<message><source>waiver of {what}</source>
  <translation>特许{what}</translation></message>
<message><source>waiver withdrawn: {what}</source>
  <translation>收回特许：{what}</translation></message>
<message><source>where campaigns and preferences are kept</source>
  <translation>保存团和偏好设置的位置</translation></message>
<message><source>withdrawal of the waiver of {what}</source>
  <translation>收回对{what}的特许</translation></message>
<message><source>{action}: none left in this round</source>
  <translation>本轮的{action}已用完</translation></message>
<message><source>{before} → {after}</source>
  <translation>{before} → {after}</translation></message>
<message><source>{chance} each</source>
  <translation>各 {chance}</translation></message>
<message><source>{command}
Right-click to unpin.</source>
  <translation>{command}
右键可取消固定。</translation></message>
<message><source>{condition} ({left} left)</source>
  <translation>{condition}（还剩{left}）</translation></message>
<message><source>{condition} has ended</source>
  <translation>{condition}已结束</translation></message>
<message><source>{cost} AP a cartridge</source>
  <translation>每发{cost} AP</translation></message>
<message><source>{count} AP</source>
  <translation>{count} AP</translation></message>
<message><source>{count} MP short</source>
  <translation>MP不足{count}点</translation></message>
<message><source>{count} against the rules</source>
  <translation>{count}项不符合规则</translation></message>
<message><source>{count} attacks a round</source>
  <translation>每轮攻击{count}次</translation></message>
<message><source>{count} cells</source>
  <translation>{count}格</translation></message>
<message><source>{count} characters were added.</source>
  <translation>已添加{count}个人物。</translation></message>
<message><source>{count} days</source>
  <translation>{count}天</translation></message>
<message><source>{count} h</source>
  <translation>{count}小时</translation></message>
<message><source>{count} intact</source>
  <translation>完好{count}格</translation></message>
<message><source>{count} m</source>
  <translation>{count}米</translation></message>
<message><source>{count} min</source>
  <translation>{count}分钟</translation></message>
<message><source>{count} months</source>
  <translation>{count}个月</translation></message>
<message><source>{count} not checked</source>
  <translation>{count}项无法核对</translation></message>
<message><source>{count} of {shots} shots hit</source>
  <translation>{shots}发中命中{count}发</translation></message>
<message><source>{count} of {total} succeeded</source>
  <translation>{total}次中成功{count}次</translation></message>
<message><source>{count} over</source>
  <translation>超出{count}</translation></message>
<message><source>{count} rounds</source>
  <translation>{count}轮</translation></message>
<message><source>{count} ticked</source>
  <translation>已选{count}人</translation></message>
<message><source>{count} too many</source>
  <translation>超出{count}</translation></message>
<message><source>{count} waived</source>
  <translation>{count}项已特许</translation></message>
<message><source>{count} {kind}</source><comment>damage</comment>
  <translation>{count}点{kind}伤害</translation></message>
<message><source>{dice} needs one face for each die: {needed}, not {count}.</source>
  <translation>{dice}需要{needed}个点数，而不是{count}个。</translation></message>
<message><source>{faces}: seen {seen}, expected {expected}</source>
  <translation>{faces}：{seen}次（期望 {expected}）</translation></message>
<message><source>{face} against SAN {san}: {grade}</source>
  <translation>SAN {san}，掷出 {face}：{grade}</translation></message>
<message><source>{face}-again</source>
  <translation>{face}加骰</translation></message>
<message><source>{first} and {second} swapped</source>
  <translation>互换{first}与{second}</translation></message>
<message><source>{heading} (continued)</source>
  <translation>{heading}（续）</translation></message>
<message><source>{key} can hold {limit:,} entries at most.</source>
  <translation>{key} 最多只能有 {limit:,} 项。</translation></message>
<message><source>{key} has a colon in its id, which only a specialisation may have.</source>
  <translation>{key} 的 ID 含有冒号，冒号只能用来标示专攻。</translation></message>
<message><source>{key} has a row with an empty id.</source>
  <translation>{key} 中有一行的 ID 为空。</translation></message>
<message><source>{key} is a new row, and needs a name. Did you mean {close}?</source>
  <translation>{key} 是新的一行，需要填写 name。是不是想写 {close}？</translation></message>
<message><source>{key} is {value}, but must be below {other}, which is {limit}.</source>
  <translation>{key} 为 {value}，但须小于 {other}（{limit}）。</translation></message>
<message><source>{key} is {value}, but must be {expected}.</source>
  <translation>{key} 为 {value}，但须是{expected}。</translation></message>
<message><source>{key} is {value}, which divides by zero.</source>
  <translation>{key} 为 {value}，但不能除以零。</translation></message>
<message><source>{key} must be a heading, written [{key}], with settings under it.</source>
  <translation>{key} 是小节标题，请写成 [{key}]，并把设置写在它下面。</translation></message>
<message><source>{key} must have exactly these rows: {ids}.</source>
  <translation>{key} 须恰好包含这些行：{ids}。</translation></message>
<message><source>{key} must list whole numbers.</source>
  <translation>{key}必须列出整数。</translation></message>
<message><source>{key} must not be empty.</source>
  <translation>{key} 不能为空。</translation></message>
<message><source>{key} names “{name}”, which is no row of {table}.</source>
  <translation>{key} 中的“{name}”不在 {table} 里。</translation></message>
<message><source>{key} names “{name}”, which is no row of {table}. Did you mean {close}?</source>
  <translation>{key} 中的“{name}”不在 {table} 里。是不是想写 {close}？</translation></message>
<message><source>{key} should be a list.</source>
  <translation>{key} 应当是列表。</translation></message>
<message><source>{kind}: length</source>
  <translation>{kind}的持续时间</translation></message>
<message><source>{kind}: symptom</source>
  <translation>{kind}的症状</translation></message>
<message><source>{kind}: {symptom}, for {length}</source>
  <translation>{kind}：{symptom}，持续{length}</translation></message>
<message><source>{label} should be a whole number, but is “{text}”.</source>
  <translation>{label}应当是整数，却是“{text}”。</translation></message>
<message><source>{lost} lost in all since SAN {baseline}; {bearable} is indefinite insanity</source>
  <translation>自SAN {baseline}起累计损失{lost}；达到{bearable}即不定性疯狂</translation></message>
<message><source>{lost} lost since SAN {baseline}.</source>
  <translation>自SAN {baseline}起累计损失{lost}。</translation></message>
<message><source>{low} cannot be more than {high}.</source>
  <translation>{low}不能大于{high}。</translation></message>
<message><source>{metres} m</source>
  <translation>{metres}米</translation></message>
<message><source>{name} (copy)</source>
  <translation>{name}（副本）</translation></message>
<message><source>{name} (list)</source>
  <translation>{name}列表</translation></message>
<message><source>{name} (new)</source>
  <translation>{name}（新增）</translation></message>
<message><source>{name} (returned)</source>
  <translation>{name}（发还）</translation></message>
<message><source>{name} already exists.</source>
  <translation>{name}已存在。</translation></message>
<message><source>{name} cannot be read or written: {reason}</source>
  <translation>无法读写 {name}：{reason}</translation></message>
<message><source>{name} cannot be written. Move it to a folder that you can write to.</source>
  <translation>无法写入{name}。请把它移到可写入的文件夹。</translation></message>
<message><source>{name} costs {cost} energy, and only {left} is left.</source>
  <translation>{name}需要{cost}点能量，但只剩{left}点。</translation></message>
<message><source>{name} has +{gained} for age, but the rules give +{allowed}.</source>
  <translation>{name}因年龄+{gained}，但规则只给+{allowed}。</translation></message>
<message><source>{name} has changed by {change} since creation.</source>
  <translation>{name}在建卡后变动了{change}。</translation></message>
<message><source>{name} has gone from its place, so nothing more is saved. Put its drive back and open it again, or save a copy.</source>
  <translation>{name}已不在原位置，无法继续保存。请接回存储设备后重新打开，或保存副本。</translation></message>
<message><source>{name} has had that willpower already.</source>
  <translation>{name}已经靠这一项恢复过意志了。</translation></message>
<message><source>{name} has had this already. Undo it to do it again.</source>
  <translation>{name}已经结算过了。要重来请先撤销。</translation></message>
<message><source>{name} has no HP yet. Give it a value on the sheet.</source>
  <translation>{name}还没有HP，请在人物卡上填写。</translation></message>
<message><source>{name} has no SAN yet. Give it a value on the sheet.</source>
  <translation>{name}还没有SAN，请在人物卡上填写。</translation></message>
<message><source>{name} has no insanity to treat</source>
  <translation>{name}没有需要治疗的疯狂</translation></message>
<message><source>{name} has no insanity to treat.</source>
  <translation>{name}没有需要治疗的疯狂。</translation></message>
<message><source>{name} has no turn left in this round.</source>
  <translation>{name}本轮已没有行动。</translation></message>
<message><source>{name} has no value yet. Give it one on the sheet.</source>
  <translation>{name}还没有数值，请在人物卡上填写。</translation></message>
<message><source>{name} has no willpower left</source>
  <translation>{name}的意志已耗尽</translation></message>
<message><source>{name} has no willpower left.</source>
  <translation>{name}的意志已耗尽。</translation></message>
<message><source>{name} has no {what} on the sheet</source>
  <translation>{name}的人物卡上没有{what}</translation></message>
<message><source>{name} is a picture, not a character.</source>
  <translation>{name}是图片，不是人物卡。</translation></message>
<message><source>{name} is already here, unchanged.</source>
  <translation>{name}已在团里，内容相同。</translation></message>
<message><source>{name} is damaged. Restore a backup of it.</source>
  <translation>{name}已损坏，请从备份还原。</translation></message>
<message><source>{name} is dead. To overrule that, set their HP above 0.</source>
  <translation>{name}已死亡。若要改判，请把HP设为大于0。</translation></message>
<message><source>{name} is in use by another program. Close it there and try again.</source>
  <translation>{name}正被其他程序占用，请关闭后重试。</translation></message>
<message><source>{name} is in {place}, where allies do not start</source>
  <translation>{name}所在的{place}不是友方初始位置</translation></message>
<message><source>{name} is not a Takuban campaign. Choose another file, or restore a backup.</source>
  <translation>{name}不是卓番的团文件。请选择其他文件，或还原备份。</translation></message>
<message><source>{name} is not a skill, and only skills grow.</source>
  <translation>{name}不是技能，只有技能可以成长。</translation></message>
<message><source>{name} is not in the fight.</source>
  <translation>{name}不在战斗中。</translation></message>
<message><source>{name} is not there. It may have been moved or deleted.</source>
  <translation>找不到 {name}，可能已被移动或删除。</translation></message>
<message><source>{name} is on the same side</source>
  <translation>{name}属于同一阵营</translation></message>
<message><source>{name} is on the sheet already.</source>
  <translation>人物卡上已有{name}。</translation></message>
<message><source>{name} is out of reach</source>
  <translation>{name}不在范围内</translation></message>
<message><source>{name} is out of reach, at {distance}</source>
  <translation>{name}在{distance}外，够不着</translation></message>
<message><source>{name} is placed at {place}</source>
  <translation>将{name}放在{place}</translation></message>
<message><source>{name} is set to {value}, where the formula gives {expected}.</source>
  <translation>{name}被设为{value}，按公式应为{expected}。</translation></message>
<message><source>{name} is up to date.</source>
  <translation>{name}已更新。</translation></message>
<message><source>{name} is {rank} at creation, where it may be from {lowest} to {highest}.</source>
  <translation>建卡时{name}为{rank}，而允许的范围是{lowest}至{highest}。</translation></message>
<message><source>{name} is {rank}, and no skill may pass {top}.</source>
  <translation>{name}为{rank}，而技能不得超过{top}。</translation></message>
<message><source>{name} is {value}, but its dice, {dice}, give {low} to {high}.</source>
  <translation>{name}为{value}，但{dice}只能掷出{low}～{high}。</translation></message>
<message><source>{name} is {value}, but the dice gave {total}.</source>
  <translation>{name}为{value}，但掷出的是{total}。</translation></message>
<message><source>{name} joined the cast of {title}</source>
  <translation>{name}加入了“{title}”</translation></message>
<message><source>{name} joined the table</source>
  <translation>已添加人物：{name}</translation></message>
<message><source>{name} left the cast of {title}</source>
  <translation>{name}退出了“{title}”</translation></message>
<message><source>{name} left the table</source>
  <translation>{name}退场</translation></message>
<message><source>{name} moves {start} → {end}</source>
  <translation>{name}从{start}移动到{end}</translation></message>
<message><source>{name} must stay from 0 to {limit}, but {dice} runs from {low} to {high}.</source>
  <translation>{name}必须在0到{limit}之间，而{dice}的范围是{low}到{high}。</translation></message>
<message><source>{name} rolls.</source>
  <translation>由{name}掷骰。</translation></message>
<message><source>{name} spends a willpower on defence</source>
  <translation>{name}花费1点意志防御</translation></message>
<message><source>{name} takes a number or dice, such as 2D6+6, not “{text}”.</source>
  <translation>{name} 需要数字或 2D6+6 这样的骰子，不能是“{text}”。</translation></message>
<message><source>{name} takes a whole number from {low} to {high}, not “{text}”.</source>
  <translation>{name}须是{low}到{high}的整数，不能是“{text}”。</translation></message>
<message><source>{name} uses Psychology: {question}</source>
  <translation>{name}使用心理学：{question}</translation></message>
<message><source>{name} was added beside another character of that name. If they are the same, keep the new one and archive the other.</source>
  <translation>已有同名人物，{name}已另行添加。如果是同一人，请保留新的，把另一个归档。</translation></message>
<message><source>{name} was removed.</source>
  <translation>已删除“{name}”。</translation></message>
<message><source>{name} was saved by a newer Takuban. Update Takuban to open it.</source>
  <translation>{name}由较新版的卓番保存。请更新卓番。</translation></message>
<message><source>{name} {value} is outside {low} to {high}, but may have changed in play.</source>
  <translation>{name} {value}超出{low}～{high}，但可能是在游戏中变动的。</translation></message>
<message><source>{name}'s willpower is full, so {motive} is kept for later.</source>
  <translation>{name}的意志是满的，“{motive}”先留着，没有用掉。</translation></message>
<message><source>{name}'s {skill}</source>
  <translation>{name}的{skill}</translation></message>
<message><source>{name}: earlier growth marks struck</source>
  <translation>{name}：划去之前的成长标记</translation></message>
<message><source>{name}: growth mark added to {skill} ({kind})</source>
  <translation>{name}：为{skill}添加成长标记（{kind}）</translation></message>
<message><source>{name}: growth mark struck from {skill} ({kind})</source>
  <translation>{name}：划去{skill}的成长标记（{kind}）</translation></message>
<message><source>{name}: nothing was taken from the file.</source>
  <translation>{name}：没有采用文件里的内容。</translation></message>
<message><source>{name}: the file brings nothing new.</source>
  <translation>{name}：文件里没有新内容。</translation></message>
<message><source>{name}: what had no place on the sheet is in its notes ({count}).</source>
  <translation>{name}：有{count}项在人物卡上没有对应位置，已放入备注。</translation></message>
<message><source>{name}: {what}</source>
  <translation>{name}：{what}</translation></message>
<message><source>{name}: {what} is now {value}</source>
  <translation>{name}：{what}改为{value}</translation></message>
<message><source>{occupation} has {limit} to choose, but {count} are chosen: {skills}.</source>
  <translation>{occupation}可自选{limit}个技能，但已选{count}个：{skills}。</translation></message>
<message><source>{occupation} is a restricted occupation ({tags}), and needs the KP's consent.</source>
  <translation>{occupation}属于受限职业（{tags}），需要KP同意。</translation></message>
<message><source>{occupation} is not on the list of occupations, and needs the KP's consent.</source>
  <translation>{occupation}不在职业表中，需要KP同意。</translation></message>
<message><source>{place} is beyond a move of {count}</source>
  <translation>移动力{count}到不了{place}</translation></message>
<message><source>{points}: a characteristic that the budget needs is missing.</source>
  <translation>{points}：缺少计算所需的属性。</translation></message>
<message><source>{points}: {count} not yet spent.</source>
  <translation>{points}还剩{count}点。</translation></message>
<message><source>{points}: {spent} are spent, of {allowed}.</source>
  <translation>{points}：已用{spent}，可用{allowed}。</translation></message>
<message><source>{program}: error: {reason}</source>
  <translation>{program}: 错误：{reason}</translation></message>
<message><source>{question} Tab takes it.</source>
  <translation>{question}（按Tab采用）</translation></message>
<message><source>{reason} Add --from-7th to convert it.</source>
  <translation>{reason}加上 --from-7th 即可转换。</translation></message>
<message><source>{reason} Did you mean “{name}”?</source>
  <translation>{reason}是不是“{name}”？</translation></message>
<message><source>{referee}'s version</source>
  <translation>{referee}版</translation></message>
<message><source>{rule} If this is one, “Professional” must be ticked.</source>
  <translation>{rule}如果属于这类理由，请勾选“专业训练”。</translation></message>
<message><source>{skill} grows only as an occupation skill.</source>
  <translation>{skill}只有作为本职技能时才能成长。</translation></message>
<message><source>{skill} has a base value of its own, {base}.</source>
  <translation>{skill}使用自定的初始值{base}。</translation></message>
<message><source>{skill} has both occupation and interest points, which may not mix.</source>
  <translation>{skill}同时加了职业点和兴趣点，但不可混点。</translation></message>
<message><source>{skill} has occupation points, but is not a skill of {occupation}.</source>
  <translation>{skill}加了职业点，但不是{occupation}的本职技能。</translation></message>
<message><source>{skill} has {points} interest points.</source>
  <translation>{skill}加了{points}点兴趣点。</translation></message>
<message><source>{skill} is not used at this table.</source>
  <translation>本团不采用{skill}。</translation></message>
<message><source>{skill} is untrained: successes −{count}</source>
  <translation>{skill}未受训：成功数 −{count}</translation></message>
<message><source>{skill} is untrained: the check fails</source>
  <translation>{skill}未受训：判定直接失败</translation></message>
<message><source>{skill} is {value}, above the cap of {cap} at creation.</source>
  <translation>{skill}为{value}，超过建卡上限{cap}。</translation></message>
<message><source>{skill} is {value}, above the cap of {cap}, but may have grown in play.</source>
  <translation>{skill}为{value}，超过上限{cap}，但可能是在游戏中成长的。</translation></message>
<message><source>{skill} is {value}.</source>
  <translation>{skill}为{value}。</translation></message>
<message><source>{skill} never grows under these rules.</source>
  <translation>本规则下{skill}不能成长。</translation></message>
<message><source>{skill} takes no interest points.</source>
  <translation>{skill}不可加兴趣点。</translation></message>
<message><source>{skill} takes no points.</source>
  <translation>{skill}不可加点。</translation></message>
<message><source>{skill}: over {value}?</source>
  <translation>{skill}成长（&gt;{value}）</translation></message>
<message><source>{sort}: {name}</source>
  <translation>{sort}【{name}】</translation></message>
<message><source>{state} Above {limit}, an interest skill needs a written reason.</source>
  <translation>{state}兴趣技能超过{limit}需写明习得理由。</translation></message>
<message><source>{state} An interest skill stops at {limit}.</source>
  <translation>{state}兴趣技能不得超过{limit}。</translation></message>
<message><source>{state} From {limit}, an interest skill needs a professional reason.</source>
  <translation>{state}兴趣技能达到{limit}需有专业理由。</translation></message>
<message><source>{subject} ({badge})</source>
  <translation>{subject}（{badge}）</translation></message>
<message><source>{time} later: {now}</source>
  <translation>过了{time}，现在是{now}</translation></message>
<message><source>{time} or {rounds}</source>
  <translation>{time}或{rounds}</translation></message>
<message><source>{title} (as of {time})</source>
  <translation>{title}（{time}的备份）</translation></message>
<message><source>{title} has not ended yet. End it before you begin another.</source>
  <translation>“{title}”尚未结团。请先结团再开始新模组。</translation></message>
<message><source>{total} AP of {most}</source>
  <translation>需要{total} AP，但只有{most} AP</translation></message>
<message><source>{used}. The rules allow {limit}.</source>
  <translation>{used}，规则最多允许{limit}。</translation></message>
<message><source>{value} (base game: {was})</source>
  <translation>{value}（基本规则：{was}）</translation></message>
<message><source>{value} in {rules}</source>
  <translation>{rules}：{value}</translation></message>
<message><source>{value}: {chance} · this or less {at_most} · this or more {at_least}</source>
  <translation>{value}：{chance} · 及以下 {at_most} · 及以上 {at_least}</translation></message>
<message><source>{weapon} has neither a skill nor a chance on the sheet</source>
  <translation>人物卡上的{weapon}既没有技能也没有成功率</translation></message>
<message><source>{weapon} has neither a skill nor a chance. Give it one on the sheet.</source>
  <translation>{weapon}没有技能也没有成功率。请在人物卡上设置。</translation></message>
<message><source>{weapon} is broken</source>
  <translation>{weapon}已损坏</translation></message>
<message><source>{weapon} is empty</source>
  <translation>{weapon}没有子弹</translation></message>
<message><source>{weapon} is empty. Reload it first.</source>
  <translation>{weapon}没有子弹了。请先装填。</translation></message>
<message><source>{weapon} is fully loaded</source>
  <translation>{weapon}已装满</translation></message>
<message><source>{weapon} is jammed</source>
  <translation>{weapon}卡壳了</translation></message>
<message><source>{weapon} is not in hand</source>
  <translation>{weapon}不在手中</translation></message>
<message><source>{weapon} uses {skill}. Give the weapon another skill first.</source>
  <translation>{weapon}正在使用{skill}。请先为该武器换一个技能。</translation></message>
<message><source>{weapon} works again</source>
  <translation>{weapon}恢复可用</translation></message>
<message><source>{what} ({detail})</source><comment>combat</comment>
  <translation>{what}（{detail}）</translation></message>
<message><source>{what} ({outcome})</source>
  <translation>{what}（{outcome}）</translation></message>
<message><source>{what} added</source>
  <translation>添加了{what}</translation></message>
<message><source>{what} does not happen</source>
  <translation>{what}未能执行</translation></message>
<message><source>{what} is off</source>
  <translation>{what}已关闭</translation></message>
<message><source>{what} is on</source>
  <translation>{what}已开启</translation></message>
<message><source>{what} removed</source>
  <translation>移除了{what}</translation></message>
<message><source>{what} {left} (free {free})</source>
  <translation>{what} {left}（含自由点{free}）</translation></message>
<message><source>{what} {own} against {other}</source>
  <translation>{what} {own} 对抗 {other}</translation></message>
<message><source>{what}: free points overspent by {count}</source>
  <translation>{what}：自由点超支{count}</translation></message>
<message><source>{what}: no order of {shares} fits. Even the best needs {needed} free points of {free}, and leaves unspent the share of: {groups}.</source>
  <translation>{what}：{shares}按任何顺序分配都不符。即使按最佳顺序也需要{needed}点自由点数（只有{free}点），而{groups}的点数没有用完。</translation></message>
<message><source>{what}: {count} more spent than gained.</source>
  <translation>{what}：支出比收入多{count}。</translation></message>
<message><source>{what}: {count} more spent than {shares} and {free} free points allow.</source>
  <translation>{what}：比{shares}加{free}点自由点数多用了{count}点。</translation></message>
<message><source>{what}: {spent} taken at creation, where {total} are allowed.</source>
  <translation>{what}：建卡时用了{spent}，而上限是{total}。</translation></message>
<message><source>“{face}” is not a face of a D{sides}.</source>
  <translation>“{face}”不是D{sides}的点数。</translation></message>
<message><source>“{label}”</source>
  <translation>“{label}”</translation></message>
<message><source>“{name}” is already on this sheet.</source>
  <translation>人物卡上已有“{name}”。</translation></message>
<message><source>“{name}” is neither a ruleset file nor one of {ids}.</source>
  <translation>“{name}”既不是规则文件，也不是 {ids} 之一。</translation></message>
<message><source>“{symbol}” is missing here.</source>
  <translation>这里缺少“{symbol}”。</translation></message>
<message><source>“{text}” changes a value, and is not a character.</source>
  <translation>“{text}”是修改数值的指令，不是人物卡。</translation></message>
<message><source>“{text}” does not fit here. A comment needs a space before it.</source>
  <translation>这里不能写“{text}”。如果是附言，请在前面加空格。</translation></message>
<message><source>“{text}” is not a dice pool.</source>
  <translation>“{text}”不是骰池。</translation></message>
<message><source>“{text}” is not a name and its value. The string may be cut short.</source>
  <translation>“{text}”不是名称加数值的形式。指令可能不完整。</translation></message>
<message><source>“{text}” is not a time of day. Write it as 21:30.</source>
  <translation>“{text}”不是有效的时刻，请写成 21:30。</translation></message>
<message><source>“{text}” is out of range: it must be from {low} to {high}.</source>
  <translation>“{text}”超出范围，必须在{low}到{high}之间。</translation></message>
<message><source>“{word}” is neither a command nor a name on the sheet.</source>
  <translation>“{word}”既不是指令，也不是人物卡上的名称。</translation></message>
<message><source>★ Growth ×{count}</source>
  <translation>★ 成长 ×{count}</translation></message>
</context>
</TS>
