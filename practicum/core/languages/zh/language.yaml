# Simplified Chinese. Every text in this folder is model-written, and no native speaker has reviewed it.
names: [Chinese, Mandarin, 中文, 简体中文, 汉语, 普通话, چینی]
script: CJK
alphabet: '[\u3400-\u9fff]'
alphabet_decides: true  # Japanese has kana too, yet the detector takes some Chinese for it
direction: ltr
country: cn
words:
  yes: [是, 是的, 确认]
  no: [不, 否, 不是, 不要, 没有]
  skip: [跳过]
  all: [全部, 所有]
  on: [开, 开启, 打开]
  off: [关, 关闭]
phrases:
  asks_if_ai: '[你您](?:到底|真的|究竟)?是(?:不是)?(?:一个|个)? ?(?:ai|人工智能|机器人|机器|真人|人类|chat ?gpt|人) ?(?:吗|嘛|么|吧|啊|呀|还是|\?|$)|我是?在(?:和|跟) ?(?:ai|人工智能|机器人|真人) ?(?:说话|聊天|对话)吗'
  # There are no spaces to show where a word ends, so these take the whole answer.
  agrees: '^(?:(?:好|可以|行|要|想|嗯|对|是|请说|你说|说)[的啊呀吧]? ?){1,3}$'
  declines: '^(?:不|不用|不要|不想|不对|不是|算)了?(?: ?谢谢)?$'
  just_listen: '听我说就(?:好|行)|只想(?:倾诉|吐槽)'
