grain: One item that was shown, as the data describes it.
key: [item_id]
columns:
  item_id: {about: The data's own id}
  title: {about: "Its title, or else its id"}
  genres: {type: strings, about: In lower case}
  minutes: {type: float, about: Its length, nullable: true, range: [0, null]}
  price: {type: float, about: Its price, nullable: true, range: [0, null]}
