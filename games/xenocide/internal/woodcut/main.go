// Woodcut draws Xenocide's pictures. Each is cut like a printing block: what is
// left standing takes the ink, and the rest is transparent, so one file suits any
// stock. Run it with go generate, and then bake.
package main

import (
	"log"
	"os"
	"path/filepath"
)

var pictures = map[string]func(*block){
	"brown-jenkin": brownJenkin, "night-gaunt": nightGaunt, "mi-go": miGo, "colour": colourOutOfSpace,
	"dagon": dagon, "hastur": hastur, "atlach-nacha": atlachNacha, "tsathoggua": tsathoggua,
	"yog-sothoth": yogSothoth, "nyarlathotep": nyarlathotep, "cthulhu": cthulhu, "azathoth": azathoth,
	"heretic": heretic,

	"blood": blood, "dream": dream, "swarm": swarm, "void": void,
	"blood-denied": chained(blood), "dream-denied": chained(dream), "swarm-denied": chained(swarm), "void-denied": chained(void),

	"medal": medal, "back-eye": eyeBack, "back-coil": coilBack, "back-star": starBack, "back-web": webBack, "back-gate": gateBack,
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: woodcut FOLDER")
	}
	for name, draw := range pictures {
		if err := os.WriteFile(filepath.Join(os.Args[1], name+".svg"), svg(draw), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
