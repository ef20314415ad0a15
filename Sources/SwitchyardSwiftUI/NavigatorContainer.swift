#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard
    import SwitchyardHosting

    /// Shows a ``SwiftUIHost``'s stacks in the app's own container, such as a `TabView` or a `NavigationSplitView`.
    ///
    /// It takes the place of a ``NavigatorView``. Modal layers are presented above the container. A root with another
    /// number of stacks, such as a sign-in screen, is shown without it.
    @available(iOS 17, macOS 14, *)
    public struct NavigatorContainer<Content: View>: View {
        private var view: NavigatorView<Text>

        /// Creates the view. `content` lays out a `NavigationStack` for each index below `count`.
        public init(
            host: SwiftUIHost, stacks count: Int,
            @ViewBuilder content: @escaping @MainActor (NavigatorStacks) -> Content
        ) {
            view = NavigatorView(host: host)
            view.container = { $0.model.layer.hasNavigationStacks(count: count) ? AnyView(content($0)) : nil }
        }

        /// The container with the host's screens; an empty area until the navigator has started.
        public var body: some View {
            view
        }
    }
#endif
