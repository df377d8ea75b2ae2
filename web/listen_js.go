package web

import "syscall/js"

// listen gives the worker's script the function deckwright(call, text).
func listen(answer answerer) {
	js.Global().Set("deckwright", js.FuncOf(func(_ js.Value, args []js.Value) any {
		body, mediaType, err := answer(args[0].String(), args[1].String())
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		array := js.Global().Get("Uint8Array").New(len(body))
		js.CopyBytesToJS(array, body)
		return map[string]any{"body": array, "type": mediaType}
	}))
	select {}
}

func sitePacks() []byte {
	array := js.Global().Get("deckwrightPacks")
	if !array.Truthy() {
		return nil
	}
	packs := make([]byte, array.Length())
	js.CopyBytesToGo(packs, array)
	return packs
}
