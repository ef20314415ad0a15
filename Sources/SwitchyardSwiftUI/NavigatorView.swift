#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard

    /// The view that shows a ``SwiftUIHost``'s screens. Put it at the root of a window.
    ///
    /// Every screen inside finds the navigator with `@Environment(Navigator.self)`.
    @available(iOS 17, macOS 14, *)
    public struct NavigatorView<TabLabel: View>: View {
        private let host: SwiftUIHost
        private let tabLabel: @MainActor (ScreenTree.Entry) -> TabLabel
        var container: RootContainer?

        /// Creates the view. `tabLabel` makes each tab's label from the tab's first screen.
        public init(host: SwiftUIHost, @ViewBuilder tabLabel: @escaping @MainActor (ScreenTree.Entry) -> TabLabel) {
            self.host = host
            self.tabLabel = tabLabel
        }

        /// Creates the view for an app without tabs. Should there be any, each is labelled with its URL.
        public init(host: SwiftUIHost) where TabLabel == Text {
            self.init(host: host) { Text(verbatim: $0.url ?? "") }
        }

        /// The host's screens; an empty area until the navigator has started.
        public var body: some View {
            // The stack is there from the beginning, so that modifiers such as `task` have a view to attach to.
            ZStack {
                if let root = host.root {
                    LayerView(host: host, model: root, tabLabel: tabLabel, container: container).id(root.id)
                }
            }
        }
    }
#endif
