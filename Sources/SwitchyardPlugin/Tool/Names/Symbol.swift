/// A type, whichever name the code reaches it by.
struct Symbol: Hashable {
    static let routeModule: Symbol = Symbol(library: "RouteModule")
    static let route: Symbol = Symbol(library: "Route")
    static let routeSet: Symbol = Symbol(library: "RouteSet")

    /// The types of Switchyard that the plugin knows, and what each conforms to among them.
    static let library: [Symbol: [Symbol]] = [.routeModule: [], .route: [], .routeSet: [.route]]

    /// Switchyard's modules. Each re-exports the one before it.
    static let modules: [String] = ["SwitchyardMatcher", "SwitchyardLinks", "SwitchyardRouter", "Switchyard"]

    /// The target that declares the outermost type of the path. Nil if no file that was read does.
    let target: String?
    var path: TypePath
    /// The block or file that a local or private type is confined to.
    var owner: ObjectIdentifier?

    func nested(_ names: some Sequence<String>) -> Symbol { Symbol(target: target, path: path + names, owner: owner) }
}

extension Symbol {
    init(library name: String) { self.init(target: "Switchyard", path: [name]) }
}
