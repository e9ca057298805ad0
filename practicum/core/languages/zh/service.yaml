stranger: 你好！这是供课程学员使用的练习工具。请发送 /start 加上课程的邀请码（如果你现在就需要帮助，请发送 /crisis）。
bad_invite: 这个邀请码无效。请向课程老师确认后，再发送 /start 加上邀请码。
joined: 你已加入 {cohort}。
agreed: 谢谢。你已同意这份告知，并确认自己年满 {age} 岁。想从哪里开始？
welcome_back: 欢迎回来。想做点什么？
idle: 目前没有进行中的内容。你可以从这些开始：
is_ai: 先跳出角色说一句：是的，我是人工智能。这些消息不是真人写的，所有来访者都是虚构的，我也不是心理治疗师。你随时可以继续。
reminder: 提醒一下：和你对话的是人工智能，不是真人，这也不是心理治疗。需要的话，就休息一会儿。
failed: 抱歉，这条回复我没能完成。你的消息还在，发送 /retry 可以重试，也可以说点别的。
desk_failed: 抱歉，处理这条消息时出了问题，我没有读到它。请再发一次。如果你有危险，请立即拨打当地的紧急电话，或发送 /crisis。
store_down: 抱歉，服务出了点故障。你的消息正在等待，恢复后就会回复你。
too_long: 这条消息有 {length:,} 个字符，而我最多能读 {limit:,} 个。请发一条短一些的。
too_fast: 消息一下子来得太多，这一条和接下来的几条我都没有收下。请等我回复后再发一次。
unknown_command: 我不认识这个命令。发送 /help 可以查看所有命令。
mode_off: /{mode} 在这里不可用。发送 /help 可以查看能用的功能。
english_only: 角色扮演练习和想法重构目前只支持英语，在这两个部分请用英语输入。
group: 我只在私聊中对话，以免个人内容出现在这里。请私信我：{link}
cannot_read:
  edit: 我看到你修改了消息，不过我以最初发送的内容为准。请把改动作为新消息发给我。练习时，可以用 /retry 撤回上一句。
  sticker: 我只能读文字。可以用文字告诉我吗？
  photo: 我看不到图片，也不能把图片说明当作一轮对话。请把想说的话打出来。
  voice: 我听不了语音，也看不了视频。请把想说的话打出来。如果情况紧急，请发送 /crisis。
  other: 我只能读文字。请把想说的话打出来。
queue:
  place: 我正在回复其他人，你排在第 {place} 位。
  no_worker: 模型现在没有运行。你的消息已保存，模型启动后就会回复你。
  after_reply: 等上一条消息回复完，我马上就办。
notice:
  changed: 你的数据的处理方式有了变化，请再读一遍。
  body: |
    Practicum 是用于心理咨询教学的人工智能。它不是真人，不是心理治疗，也可能出错。遇到危机时，请发送 /crisis 或拨打紧急电话。

    谁能看到什么：
    • 课程督导可以看到你的名字、你的练习记录和相应的反馈。
    • 他们看不到 /talk 的对话和它记住的内容、/pause 期间说的话，以及你没有分享的想法重构记录。
    • 每条消息都会经过自动检查，看是否有危险信号。被标记的内容不会让督导看到。
    • 你写的内容会加密保存 {days} 天。密钥由服务器的管理者保管，消息通过你的聊天软件传送。
    {extras}

    发送 /export 可以获取你的全部数据，发送 /delete 可以将其删除。
  local: 语言模型在课程自己的机器上运行。
  remote: 回复来自远程的模型服务，因此你的消息会发送给它。电话号码、电子邮箱和账号名会先被遮盖。
  on_call: 如果某条消息显示出明确而紧迫的危险，课程的值班联系人会得知你是谁，但不会看到你写的内容，你也会收到告知。
  no_on_call: 没有人实时查看对话，也不会向任何人发出警报。
  policy: 完整的隐私政策：{url}
  agree: 发送 /agree 即表示你确认自己年满 {age} 岁，并同意以上内容，包括对你所写的健康信息的处理。
export:
  sent: 这是我们保存的关于你的全部内容。
delete:
  confirm: 这会删除所有关联账号上关于你的全部内容，而且无法恢复。你可以先用 /export 留一份副本。确定要删除，请发送“确认”。
  kept: 没有删除任何内容。
  done: 关于你的全部内容都已删除。聊天软件里还留有这段对话的副本，你可以在那里删除。
link:
  not_yet: 请用你已经在这里使用的账号发送 /link，就会得到一个给这个账号用的关联码。
  code: |
    请在十分钟内，用你的另一个账号发送：
    /link {code}
    关联码只能用一次。使用它的人可以读取你的数据，所以请不要告诉别人。
  bad_code: 这个关联码有误、已用过或已过期，也可能它就来自这个账号。请用另一个账号发送 /link 获取新的关联码。
  has_records: 这个账号有自己的记录，关联后会丢失。请在这里发送 /link，再到另一个账号上使用关联码。如果两个账号都有记录，请先对其中一个使用 /export，再使用 /delete。
  joined: 你的账号已关联，用哪一个都可以继续。
  joined_elsewhere: 刚刚有一个 {platform} 账号关联到了你的账号。
language:
  name: 中文
  choose: 你想用哪种语言？请选一种，或发送 /language 加上语言的名称。
  set: 好的，接下来我会用中文。
country:
  choose: 发送 /country 加上两个字母的国家或地区代码，例如 /country CN，就能看到当地的求助热线。我有这些地方的号码：{codes}。
  set: |
    记下了。以后我会给你看这些热线：
    {lines}
help:
  intro: Practicum 是用于心理咨询教学的人工智能，不是心理治疗。
  practice: 角色扮演
  reframe: 想法重构
  talk: 聊一聊
  safety: 随时可用
  data: 你和你的数据
commands:
  practice: 与模拟来访者进行角色扮演
  hint: 获取下一句话的思路
  why: 查看上一条回复的理由
  retry: 撤回上一句，或重发失败的消息
  dispute: 指出某句话被理解错了
  end: 结束并查看复盘
  debrief: 再看一次上回的复盘
  progress: 查看历次练习的变化
  confidence: 给自己的技能打分
  assignments: 查看督导布置的任务
  reframe: 重新看待一个让你难受的想法
  journal: 查看你私人的想法重构记录
  talk: 聊聊心里的事
  memory: 查看 /talk 记住的内容，或开关记忆
  forget: 删除记住的某项内容
  path: 选择 /talk 的回应方式
  pause: 暂停一下，内容保密
  resume: 继续
  crisis: 立即获得帮助
  ground: 做一分钟的着陆练习，稳定情绪
  plan: 写下或查看你的安全计划
  privacy: 查看谁能看到什么
  export: 获取你的数据副本
  delete: 删除你的数据
  link: 把这个账号与你的另一个账号关联
  language: 选择语言
  country: 选择你所在地的求助热线
  help: 列出所有命令
buttons:
  agree: 我同意
  practice: 练习
  reframe: 重构一个想法
  talk: 聊一聊
  journal: 我的记录
  share: 分享给督导
  unshare: 停止分享
  delete: 删除
  remember: 记住我
  help: 帮助
  hint: 提示
  why: 为什么？
  retry: 重试
  again: 再发一次
  explain: 说得通俗些
  dispute: 我不是这个意思
  progress: 我的进展
  confidence: 技能自评
  "yes": 是的
  "no": 没有，我很安全
  skip: 跳过
  ground: 帮我稳一稳
  plan: 安全计划
  resume: 继续
  resend: 照原样发送
  crisis: 立即获得帮助
  erase: 确认，全部删除
  keep: 不，保留
