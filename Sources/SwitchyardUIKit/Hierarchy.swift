#if os(iOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import SwitchyardHosting
    import UIKit

    /// A window's view controllers at one moment, in the shape of a `ScreenTree`.
    @MainActor
    struct Hierarchy {
        @MainActor
        struct Stack {
            /// The system's navigation controllers that take no screens but their own. They go by name, so that an app
            /// links none of their frameworks on this account.
            private static let systemPickerClasses: [AnyClass] = [
                "UIImagePickerController", "UIVideoEditorController", "MFMailComposeViewController",
                "MFMessageComposeViewController", "EKEventEditViewController", "GKGameCenterViewController",
                "GKMatchmakerViewController", "GKTurnBasedMatchmakerViewController",
            ].compactMap { NSClassFromString($0) }

            let navigation: UINavigationController?
            let screens: [UIViewController]

            init(_ controller: UIViewController, among columns: [UINavigationController] = []) {
                let isOneScreen =
                    controller.countsAsAlert || Self.systemPickerClasses.contains { controller.isKind(of: $0) }
                navigation = isOneScreen ? nil : controller as? UINavigationController
                // A column that a collapsed split view has pushed here is a stack of its own.
                let own = navigation?.screenControllers.filter { pushed in !columns.contains { $0 === pushed } }
                screens = own ?? [controller]
            }

            var kind: ScreenTree.Stack.Kind {
                navigation != nil ? .navigation : screens.first?.countsAsAlert == true ? .alert : .single
            }
        }

        @MainActor
        struct Layer {
            let controller: UIViewController
            let stacks: [Stack]
            let selection: Int

            init(_ controller: UIViewController) {
                self.controller = controller
                let tabs = controller.countsAsAlert ? nil : controller as? UITabBarController
                if let tabs, let children = tabs.viewControllers, !children.isEmpty {
                    stacks = children.map { Stack($0) }
                    // With the More list in front, the index is not that of any tab.
                    selection = children.indices.contains(tabs.selectedIndex) ? tabs.selectedIndex : children.count - 1
                } else {
                    stacks = [Stack(controller)]
                    selection = 0
                }
            }

            init(_ container: AppContainer) {
                controller = container.controller
                stacks = container.stacks.map { Stack($0, among: container.stacks) }
                selection = container.selection
            }

            var screens: [UIViewController] {
                stacks.flatMap { $0.screens }
            }

            /// The screen in front, or the layer's own controller if it has none.
            var top: UIViewController {
                (stacks.indices.contains(selection) ? stacks[selection].screens.last : nil) ?? controller
            }
        }

        let layers: [Layer]

        /// A blank root, or a container whose stacks are all empty, counts as an empty window.
        init(_ window: UIWindow?, container: AppContainer?) {
            guard let root = window?.rootViewController, !(root is BlankRoot) else {
                layers = []
                return
            }
            let own = container.flatMap { $0.controller === root ? Layer($0) : nil }
            layers = own?.screens.isEmpty == true ? [] : [own ?? Layer(root)] + root.presentedLayers.map { Layer($0) }
        }

        var screens: [UIViewController] {
            layers.flatMap { $0.screens }
        }
    }
#endif
