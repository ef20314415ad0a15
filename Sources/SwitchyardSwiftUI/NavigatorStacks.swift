#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import SwitchyardHosting

    /// The parts from which a container is made: each stack's path and first screen, and the selection.
    @available(iOS 17, macOS 14, *)
    @MainActor
    public struct NavigatorStacks {
        let host: SwiftUIHost
        let model: LayerModel

        /// The index of the stack that requests go to, for a `TabView` whose tags are the indices. Others are ignored.
        public var selection: Binding<Int> {
            Binding(get: { model.layer.selection }, set: { if has($0) { model.layer.selection = $0 } })
        }

        /// The path for a stack's `NavigationStack`.
        public func path(_ index: Int) -> Binding<[RouteLink]> {
            Binding(
                get: { has(index) ? model.path(ofStack: index).map { RouteLink(screen: $0) } : [] },
                set: { if has(index) { follow($0, inStack: index) } })
        }

        /// The root view for a stack's `NavigationStack`: its first screen, and the destinations of its path.
        public func root(_ index: Int) -> some View {
            firstScreen(index).navigationDestination(for: RouteLink.self) { link in
                if let id = link.screen { PushedScreen(host: host, model: model, id: id) }
            }
        }

        @ViewBuilder func firstScreen(_ index: Int) -> some View {
            if !has(index) {
                Text(verbatim: "There is no stack \(index) among \(model.layer.stacks.count)")
            } else if let id = model.layer.stacks[index].screens.first?.id, let view = model.view(of: id) {
                view.id(id)
            }
        }

        private func has(_ index: Int) -> Bool {
            model.layer.stacks.indices.contains(index)
        }

        /// Screens that may leave do so at once. A route enters the path only when the navigator shows its screen.
        ///
        /// A hidden back button does not stop every pop: from iOS 18 a tap on the selected tab empties the path.
        private func follow(_ path: [RouteLink], inStack index: Int) {
            let staying = path.compactMap { $0.screen }
            let leaving = model.path(ofStack: index).filter { !staying.contains($0) }
            guard host.allowsTap(removing: leaving) else { return model.refusePath() }
            model.setPath(staying, ofStack: index)
            for case .route(let route, var options) in path.map({ $0.target }) {
                options.from = options.from ?? model.layer.stacks[index].screens.last?.id
                host.connection?.navigator?.go(route, options: options)
            }
        }
    }

    /// A screen above the first of its stack.
    ///
    /// SwiftUI's back button cannot be held back, so one that asks takes its place. That also turns the back swipe off.
    @available(iOS 17, macOS 14, *)
    private struct PushedScreen: View {
        let host: SwiftUIHost
        let model: LayerModel
        let id: ScreenID

        var body: some View {
            if let view = model.view(of: id) {
                let isHeld = !host.canLeave([id])
                view.id(id).navigationBarBackButtonHidden(isHeld).toolbar {
                    ToolbarItem(placement: .navigation) {
                        if isHeld {
                            Button("Back", systemImage: "chevron.backward") { host.connection?.didRefuseToRemove([id]) }
                        }
                    }
                }
            }
        }
    }
#endif
