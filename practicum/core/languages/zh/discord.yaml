discord:
  commands:
    start: 用邀请码加入你的课程
    agree: 同意隐私告知
    console: 获取督导的登录链接
    say: 在机器人读不到输入内容的地方写消息
  argument: 随命令一起发送的内容
  arguments:
    start: 你的课程邀请码
    say: 你的消息。留空则打开表单
    reframe: 情境 | 想法（请用英语）。留空则打开表单
    practice: 案例的名称
    voice: on 或 off
    link: 来自你另一个账号的关联码
  forms:
    say: 回复
    text: 你的消息
    reframe: 重构一个想法
    situation: 发生了什么？（请用英语）
    thought: 当时你脑中闪过了什么想法？（请用英语）
  reply: 回复
  echo: 你：{text}
  not_yours: 这些按钮不属于你的对话。发送 /start 可以开始你自己的对话。
  not_stored: 抱歉，服务出了点故障，这条消息还没能保存。我会继续尝试；如果一直没有回复，请再发一次。如果你有危险，请立即拨打当地的紧急电话，或发送 /crisis。
  mentioned: 我只在私下对话，以免个人内容出现在公共频道里。你可以在这里给我写消息，也可以在服务器里用 /start 开一个私密子区。
  dm:
    coming: 我会用私信回复你。如果没有收到，请在这个服务器的隐私设置里允许私信，然后再试一次。
    sent: 我已经用私信回复你了，请现在就看一下。
    closed: 我有一条只给你看的回复，但没法给你发私信。请在这个服务器的隐私设置里允许私信，然后再问一次。
  thread:
    pointer: 我会在你的私密子区里回复：{thread}
    welcome: 这个子区是你的，其他成员看不到。不过，有“管理子区”权限的管理员可以查看，也可以把别人加进来。如果想更私密一些，请直接私信我。
    use_form: 我读不到在这里输入的内容，请使用“回复”按钮或 /say。
    unread: 我读不到在这里输入的内容，因为这个机器人没有开启 Message Content 权限。请使用“回复”按钮或 /say，也可以私信我。如果情况紧急，请使用 /crisis。
    reopened: 这个子区已重新开启。
    closed: 我不再查看这个子区了。请用 /start 开一个新的。
  no_thread:
    permission: 我没法在这里开私密子区，因为缺少这些权限：{names}。
    member: 你在这里没有“在子区内发送消息”的权限。
    channel: 这类频道不支持私密子区。
    refused: Discord 不允许在这里开私密子区。
