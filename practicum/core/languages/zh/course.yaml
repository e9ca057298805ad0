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
  removed: 督导已将你移出 {cohort}。你仍然可以使用 /export 和 /delete。
  console:
    link: |
      这个链接可以让你登录控制台，{minutes} 分钟内有效，只能用一次。请不要转给别人。
      {link}
    unknown: 控制台仅供督导使用。如果你是督导，请用管理员给你的链接登录，再到 Account 页面关联这个对话。
    bad_code: 这个关联码有误、已用过或已过期。可以在控制台的 Account 页面获取新的。
    connected: 这个对话已关联到 {name}。随时发送 /console 都可以获取登录链接。
    not_running: 控制台还没有启动。运行 `practicum console` 即可启动。
