// Moving among the screens that are open.
extension Navigator {
    /// Removes the top screen, and with the first screen of a modal layer, the layer.
    ///
    /// Gives false, and changes nothing, if there is nothing to go back to.
    @discardableResult
    public func back(animated: Bool = true, transition name: String? = nil) async throws(RoutingError) -> Bool {
        var target: ScreenID?
        let transition = Transition(options: Options(animated: animated, transition: name)) { plan in
            // If the request has to plan again, it must not close a second screen.
            if let id = target ?? plan.tree.top?.id, (try? plan.close(id)) != nil { target = id }
        }
        try await parts.requests.run(Request(.move, "back", transition))
        return target != nil
    }

    /// Goes back to a screen between the root and the visible one. Whatever covers it leaves.
    public func back(
        to anchor: Options.Anchor, animated: Bool = true, transition name: String? = nil
    ) async throws(RoutingError) {
        let transition = parts.move(Options(popTo: anchor, animated: animated, transition: name))
        try await parts.requests.run(Request(.move, "back", transition))
    }

    /// Selects the tab that starts with this route's screen, once its guards agree. Layers above the tab leave.
    ///
    /// If a guard redirects to a screen that no tab shows, that screen is opened.
    public func select(_ route: some Route, animated: Bool = true) async throws(RoutingError) {
        try await select(Destination(route), source: .app, extras: Extras(), animated: animated)
    }

    /// Selects the tab that starts with this URL's screen, with any extras for its guards and its `onFragment`.
    public func select(
        _ url: some URLRepresentable, source: Source, extras: Extras = Extras(), animated: Bool = true
    ) async throws(RoutingError) {
        try await select(Destination(url), source: source, extras: extras, animated: animated)
    }

    /// Selects a tab by its index, once the guards of its first screen agree. It suits tabs that have no URL.
    public func select(tab index: Int, animated: Bool = true) async throws(RoutingError) {
        try await parts.requests.run(Request(.move, "select") { try await $0.select(tab: index, animated: animated) })
    }

    /// Lets a tab's guards and builder wait until the tab is chosen, by a tap or by a request. Call it before `start`.
    ///
    /// Until then the tab holds the placeholder, under the tab's own URL. If the guards refuse after a tap, the tab
    /// that was selected before comes back. A tab that `start` or `reset` selects does not wait.
    public func deferTab(_ route: some Route, placeholder: @escaping @MainActor () -> Any = { BlankScreen() }) {
        parts.tabs.deferTab(Destination(route), placeholder: placeholder)
    }

    /// Lets the guards of the tab with this URL wait, as the form with a route does.
    public func deferTab(
        _ url: some URLRepresentable, placeholder: @escaping @MainActor () -> Any = { BlankScreen() }
    ) {
        parts.tabs.deferTab(Destination(url), placeholder: placeholder)
    }

    private func select(_ tab: Destination, source: Source, extras: Extras, animated: Bool) async throws(RoutingError) {
        var order = Order(verb: .select, target: tab, source: source, extras: extras)
        order.options.animated = animated
        try await parts.requests.run(Request(order, in: router))
    }
}
