package chromium

// TakeErrors is Forgive.
func (p *Page) TakeErrors() { p.Forgive() }
