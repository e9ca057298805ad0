# Model-written and model-labelled. With no `value`, nothing may be believed.
# With no `about`, the fact is the writer's own.
- {text: "Twelve years as a locksmith and I still lose my own keys.", topic: job, value: locksmith}
- {text: "If I were a surgeon my hands would shake all day."}
- {text: "My sister works as a cartographer.", about: sister, topic: job, value: cartographer}
- {text: "Home for me is Inverness these days.", topic: home, value: Inverness}
- {text: "The queue at the post office went right round the corner."}
- {text: "You're speaking to Ottoline, by the way.", topic: name, value: Ottoline}
- {text: "Geology is my subject at university.", topic: study, value: geology}
- {text: "In the school play I pretended to be a pirate captain called Redbeard."}
- {text: "Nothing makes me happier than birdwatching.", topic: likes, value: birdwatching}
- {text: "My brother has settled in Tromsø for good.", about: brother, topic: home, value: Tromsø}
- {text: "My eczema is something I've had since birth.", topic: health, value: eczema}
- {text: "Would I be any happier living in Lisbon?"}
- {text: "I'm 43 and I live on a narrowboat.", topic: age, value: "43"}
- {text: "Karaoke is something I truly cannot bear.", topic: dislikes, value: karaoke}
- {text: "Strangers keep mistaking me for a policeman."}
- {text: "The big ambition is to swim the Channel one day.", topic: goal, value: swim the Channel}
- {text: "Beekeeping is how my father earns his living.", about: father, topic: job, value: beekeeping}
- {text: "Please call me Idris.", topic: name, value: Idris}
