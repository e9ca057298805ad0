course:
  row: /practice {case} – {title}（{details}）
  due: "{day} 截止"
  level: 难度 {level}
  assessed: 计入考核
  practice: 练习
  to_do: 布置给你的任务
  done: 已完成
  none: 你目前没有任务。发送 /practice 可以查看所有案例。
  assigned: |
    {by} 给你布置了一个案例：
    {row}

    发送 /assignments 可以查看你的任务。
  drill:
    heading: 布置给你的技能短练
    row: "/drill {skill} – {title}（已通过 {done} 题，共需 {passes} 题，{day} 截止）"
    assigned: |
      {by} 给你布置了一项技能短练：
      {row}

      发送 /assignments 可以查看你的任务。
  nudge: |
    {by} 提醒你：这项任务还没有开始。
    {row}
  counts_for: 这次练习属于你的任务，{day} 截止。发送 /end 即可提交。
  comment: |
    你的督导 {by} 对“{said}”的点评：

    {text}
  marked: |
    {by} 给你的练习“{title}”评了分：{mark}

    {remark}
  remarked: |
    {by} 对你的练习“{title}”的评语：

    {remark}
  score: "• {name}：{points} 分（满分 {top}）。{comment}"
  rubric: "评分标准："
  criterion: "• {name}（满分 {top}）。{guide}"
  which: "有不止一项任务使用这个案例。这次是为了哪一项？"
  not_open: 那项任务已经提交、已经截止或已被撤回。发送 /assignments 可以查看你的任务，发送 /practice {case} 可以重新练习这个案例。
  changed: |
    {by} 修改了一项任务，现在是：
    {row}
  extended: |
    {by} 调整了你的截止日期：
    {row}
  closed: "{by} 结束了你的练习“{title}”，它已算作提交。发送 /debrief 可以查看总结。"
  reopened: "{by} 把练习“{title}”退还给了你。发送 /practice {case} 可以从中断处继续，发送 /end 再次提交。"
  set_aside: |
    {by} 已将你之前的那次练习作废，你可以重新开始：
    {row}
  code: 你的学员编号是 {code}。督导会在你的名字旁看到它。
  removed: 督导已将你移出 {cohort}。你仍然可以使用 /export 和 /delete。
  console:
    link: |
      这个链接可以让你登录控制台，{minutes} 分钟内有效，只能用一次。请不要转给别人。
      {link}
    unknown: 控制台仅供督导使用。如果你是督导，请用管理员给你的链接登录，再到 Account 页面关联这个对话。
    bad_code: 这个关联码有误、已用过或已过期。可以在控制台的 Account 页面获取新的。
    connected: 这个对话已关联到 {name}。随时发送 /console 都可以获取登录链接。
    not_running: 控制台还没有启动。运行 `practicum console` 即可启动。
