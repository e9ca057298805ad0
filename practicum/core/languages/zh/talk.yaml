talk:
  welcome: 我在听。我是人工智能，不是心理治疗师，督导不会看到这些内容。发送 /end 后我会全部忘掉，除非你发送 /memory on。你想聊些什么？
  welcome_remembering: 我在听。我是人工智能，不是心理治疗师，督导不会看到这些内容。记忆已开启。你想聊些什么？
  welcome_back: 欢迎回来，{name}。我是人工智能，我在听。你想聊些什么？
  ended: 照顾好自己。这段对话我什么都没有保留。想聊的时候，随时可以用 /talk。
  ended_kept: 照顾好自己。用 /memory 可以查看我保留的内容。想聊的时候，随时可以用 /talk。
  nothing_to_retry: 没有需要重发的消息，接着说就好。
  cannot_write: 用中文聊天时，我只能用事先写好的句子回应，也记不住你说的细节。我会尽力体会你的感受。
  not_yet: 还没有谈到
  ended_with_step: 保重。我只保留了你定下的那一小步，下次会问起。发送 /forget all 可以删除它。
  step_back: 欢迎回来。我是人工智能，我在听。上次你定下了这一步：“{step}”做得怎么样？
  step_later: 上次你定下了这一步：“{step}”愿意的话，可以告诉我做得怎么样。
  choose_path: 你希望我怎样回应？/path cbt 会和你一起看看想法，/path reality 会关注你想要什么、在做什么，/path person 只是倾听。/path auto 则由我来选。
  paths: {cbt: 看看想法（认知行为疗法）, reality: 愿望与选择（现实疗法）, person: 倾听（以人为中心）, auto: 帮我选}
  path_set:
    cbt: 好的。我会陪你看看自己的想法，除非那时更需要的是倾听。
    reality: 好的。我会关注你想要什么、能做什么，除非那时更需要的是倾听。
    person: 好的。我只听你说，不引导你。
    auto: 好的。我会选看起来合适的方式。
  why: |
    采用的方式：{path}。{reason}

    {steps}

    这只是我的理解。用 /path 可以换一种方式。
  why_light: 那只是一句简单的回应，背后没有分析。
  why_nothing: 现在还没有可以解释的回复。
  reasons:
    cbt: 核心似乎是一个苛责自己或让人担忧的想法。
    reality: 这似乎关乎你想要什么，以及你正为此做些什么。
    person: 此刻最重要的，似乎是有人听你说。
    tender: 面对失去和伤害，需要的是倾听，而不是分析。
    after_crisis: 经历了这么沉重的事，倾听是第一位的。
    hopeless: 你听起来不太看得到希望，所以我先问了问你的状况。
    caution: 这似乎关系到健康或安全，而我没法告诉你怎么做才对。
    preferred: 这是你选的方式。
    continued: 这种方式似乎仍然合适，所以我没有换。
  steps:
    thought: 想法
    emotion: 感受
    behaviour: 它让你做了什么
    alternative: 另一种看法
    action: 也许有帮助的一步
    needs: 你可能需要的
    consequences: 这样能否如你所愿
    plan: 一个可能的计划
    reflection: 我听到的
    question: 可以接着想的问题
    reply: 我的回复
  emotions:
    anxious: 焦虑
    sad: 难过
    ashamed: 对自己失望
    guilty: 内疚
    angry: 生气
    hurt: 受伤
    lonely: 孤单
    overwhelmed: 不堪重负
    stuck: 无力
    glad: 开心
    none: 说不清
  themes: {study: 学业, work: 工作, family: 家庭, friends: 朋友, partner: 感情, health: 健康, money: 经济, self: 对自己的看法, other: 其他的事}
  needs:
    study: 在学业上感到自己能行
    work: 在工作中感到胜任、受到尊重
    family: 和家人亲近，同时也能做自己
    friends: 有归属感
    partner: 感到亲密和安心
    health: 身心安好
    money: 生活有保障
    self: 能为自己的生活做主
    other: 对事情的走向有更多发言权
  caution:
    plan: [我不能说这样做是安全的，请先和医生或你信任的人谈一谈。]
    belief: [我没法确认这件事真的在发生，不过医生或你信任的人可以陪你一起弄清楚。]
    medical: [我不能做诊断，也不能给用药建议，请在做任何改变之前先问问医生或药师。]
  lines:
    present: [如果还有想说的，我都在听。]
    reflection: ["听起来你现在很{emotion}。", "我能感觉到你有多{emotion}。", "这样{emotion}的感觉，真的不好受。"]
    hearing: [听起来你心里装着不少事。, 我能感觉到，这件事对你很重要。, 这听起来真不容易。]
    alternative: [一个想法可能感觉千真万确，却未必是事情的全部。, 人在难受的时候，最先冒出来的往往是最苛刻的解释。, 这件事也许不止一种看法。]
    action: [可以试着迈一小步：挑最容易的那部分，今天先做十分钟。, 把你希望的结果写下来，再告诉一个你信任的人，也许会有帮助。]
    grief: [悲伤没有标准的方式，也没有应该的速度。, 失去这么重要的存在，一定很痛。, 这样深的想念，正说明对方对你有多重要。]
    abuse: [没有人应该被那样对待。, 被那样对待，不是你的错。, 你理应感到安全，理应被尊重。]
    discrimination: [因为你是谁而不公平地对待你，这是不对的，也不是你的错。, 你和任何人一样值得被尊重。]
    referral: [你不必一个人想办法，心理咨询师或你信任的人可以陪你一起想。]
    medical: [我不能做诊断，也不能给用药建议，这方面请问问医生或药师，他们能帮到你。]
    check_in: [先不说别的，说实话，你现在还撑得住吗？]
    offer: [你想听一个小小的建议，还是我就这样听你说？, 要不要听一个小建议？]
    declined: [没关系。我在这里，你想说的时候再说。]
    warmth: [不用着急，按你自己的节奏来就好。, 把这些说出来并不容易，谢谢你愿意说。]
    # The selector learnt from no Chinese, and sometimes takes distress for small talk. So the next
    # six kinds must not hurt someone who has just said something painful.
    noted: [谢谢你告诉我。, 嗯，我听到了。]
    greeting: [你好，我在听。你今天过得怎么样？, 我在这里。想聊些什么？]
    thanks: [谢谢你和我说这些。如果还有想说的，我都在听。, 我在这里。你现在感觉怎么样？]
    ack: [慢慢来，我在听。, 嗯，我在。愿意的话，可以再多说一些。]
    task: [我在这里只能陪你聊聊你的状况和感受，别的事帮不上忙。如果有什么压在你心上，我很愿意听。]
    style: [好的，我会这样做。, 明白了，谢谢你告诉我。]
    confirmed: [谢谢，我记住了。]
    withdrawn: [谢谢，这一条我不会保留。]
    other_language: [抱歉，我看不懂这种语言。用 /language 可以查看我会的语言。如果你有危险，请发送 /crisis 或拨打紧急电话。]
    sorry: [抱歉，我理解错了。]
    no_answer: [不知道也没关系。]
    all_right: [好的。, 我明白了。]
    cannot_say: [就我所知道的，我没法给出确定的回答。]
    not_enough: [在这里说说能帮到你，我很高兴。不过我是人工智能，没法像真人那样陪着你，你也值得有人在身边。]
    try_it: [想试试吗？你说好，我下次就会问起。]
    agree: [这是你自己想到的一步。下次我问问你做得怎么样，好吗？]
    agreed: [好，我下次会问。就算没做到，也没关系。]
    parting: [走之前，有没有一件小事是你想在下次之前试试的？]
    goodbye: [照顾好自己。]
    asks:
      interest: [你对这件事感觉怎么样？, 你最近其他方面还好吗？]
      thought: [那种时候，你脑子里会冒出什么想法？]
      testing: [有没有什么事和这个想法对不上？]
      behaviour: [遇到这种情况，你一般会怎么做？]
      friend: [如果是朋友遇到这件事，你会对他说什么？]
      fairer: [如果对自己公平一点，你现在会怎么说？]
      wants: [你最希望什么能有所不同？]
      consequences: [你现在的做法，让你离想要的更近了吗？]
      exceptions: [什么时候情况会好一点？]
      options: [你还可以试试什么？]
      obstacle: [可能会有什么阻碍？]
      hardest: [对你来说，最难的是哪一部分？]
      feeling: [这让你有什么感受？]
      meaning: [这段经历对你来说是什么样的？]
      needs: [你现在最需要的是什么？]
      helps: [有什么能让你好过一点，哪怕只是一点点？]
      supports: [你身边有谁可以聊聊这件事？]
      taking: [这次聊天里，你想带走些什么？]
memory:
  is_on: 记忆已开启。
  is_off: 记忆已关闭，不会保留新的内容。发送 /memory on，我就可以记住你在 /talk 里说的话。
  turned_on: 记忆已开启。我会加密保存你在 /talk 里说的话，督导不会看到。不过，我还不能从中文里整理出关于你的具体信息。用 /memory 可以查看，用 /forget 可以删除。发送 /memory reframe on 后，/reframe 也可以使用这些记忆。
  turned_off: 记忆已关闭。我不会再添加或使用记忆。发送 /forget all 可以删除已有的内容。
  reframe_on: /reframe 现在可以参考我记住的内容。你分享的记录里可能会体现这些内容。
  reframe_off: /reframe 不会使用我记住的内容。
  nothing: 我还不了解你的情况。
  usage: 发送 /forget 2 可以删除第 2 条，发送 /forget all 可以全部删除。
  which: 请发送 /forget 加上 /memory 里的编号，或发送 /forget all。
  confirm: 这会删除我记住的关于你的全部内容，而且无法恢复。确定要删除，请发送“确认”。
  forgotten: 我已经忘掉了第 {numbers} 条，以及相应的原话。用 /memory 可以查看新的编号。
  all_forgotten: 我已经全部忘掉了。
  recurring: 反复出现的内容：{names}。
  told_me: 根据你告诉我的：
  you_said: 你说过的话里，最接近的是：“{words}”
  unknown: 你好像没有告诉过我，也可能是我没听明白。愿意的话，现在可以告诉我。
  unknown_off: 我不知道，因为记忆是关闭的。发送 /memory on，我就可以记住你说的话。
  unsure: "{fact}（不确定）"
  ask: "{fact}我理解得对吗？"
  parts: {basic: 基本信息, preference: 偏好, personal: 关于你, event: 经历}
  relations: {sister: 姐妹, brother: 兄弟, mother: 妈妈, father: 爸爸, parents: 父母, grandmother: 奶奶或外婆, grandfather: 爷爷或外公, partner: 伴侣, husband: 丈夫, wife: 妻子, girlfriend: 女朋友, boyfriend: 男朋友, daughter: 女儿, son: 儿子, friend: 朋友, roommate: 室友, boss: 上司, cat: 猫, dog: 狗}
  ranks: {older: 年长的, younger: 年幼的, middle: 排行中间的, twin: 双胞胎, other: 另一个}
  who: "{rank}{relation} {name}"
  styles:
    length_short: 你喜欢简短的回复。
    length_long: 你喜欢长一些的回复。
    questions_no: 你不喜欢被提问。
    questions_yes: 你不介意被提问。
    advice_no: 比起建议，你更希望有人倾听。
    advice_yes: 你愿意听建议。
  yours:
    name: 你叫 {value}。
    age: 你 {value} 岁。
    job: 你的工作：{value}。
    workplace: 你工作的地方：{value}。
    study: 你学的是 {value}。
    home: 你住在 {value}。
    origin: 你来自 {value}。
    status: 你的情况：{value}。
    health: 你的健康状况：{value}。
    likes: 你喜欢 {value}。
    school: 你上学的地方：{value}。
    trait: 关于你：{value}。
    has: 你有 {value}。
    does: 你常做的事：{value}。
    dislikes: 你不喜欢 {value}。
    helps: 对你有帮助的事：{value}。
    goal: 你的目标：{value}。
    note: 你说过：“{value}”。
    event: "{date}：“{value}”。"
  theirs:
    exists: 你提到过你的 {value}。
    school: 你的{who}上学的地方：{value}。
    trait: 关于你的{who}：{value}。
    has: 你的{who}有 {value}。
    does: 你的{who}常做的事：{value}。
    name: 你的{who}叫 {value}。
    age: 你的{who} {value} 岁。
    job: 你的{who}的工作：{value}。
    workplace: 你的{who}工作的地方：{value}。
    study: 你的{who}学的是 {value}。
    home: 你的{who}住在 {value}。
    origin: 你的{who}来自 {value}。
    status: 你的{who}的情况：{value}。
    health: 你的{who}的健康状况：{value}。
    likes: 你的{who}喜欢 {value}。
    dislikes: 你的{who}不喜欢 {value}。
    goal: 你的{who}的目标：{value}。
    note: 关于你的{who}：“{value}”。
