{id: shabby, game: shabby, title: Shabby, sets: [core], theme: plain}
