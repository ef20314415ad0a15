/// The screen that a request wants to show, and how, in the terms that a ``Plan`` works with.
struct Arrival {
    var entry: ScreenTree.Entry
    var launch: Options.Launch.Kind = .automatic
    /// Where to look for an open screen that can serve in place of a new one.
    var reuse: Options.Reuse.Scope = .never
    /// The open screens that could serve.
    var alike: Set<ScreenID> = []
    /// The screens beneath it when its stack is rebuilt, the lowest first. Some may be open already.
    var parents: [ScreenTree.Entry] = []
    /// The first screen of a tab that was made for the lowest parent, though its URL may have changed since.
    var home: ScreenID?
    /// For each existing screen that cannot be told of new values, the new one that is to take its place.
    var successors: [ScreenID: ScreenID] = [:]
    /// What a link policy does first, unless a screen can be reused where the user is.
    var dismissesModals: Bool = false
    var owningTab: ScreenID?
    /// Whether the request has named its tab, so that rebuilding must not choose another.
    var keepsTab: Bool = false
    /// Whether the window's root is the app's own, which rebuilding must not replace.
    var keepsRoot: Bool = false
}
