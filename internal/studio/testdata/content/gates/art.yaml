marked: [captain, rider]
