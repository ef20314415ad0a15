#if os(iOS) || SWITCHYARD_STAND_INS
    import SwitchyardHosting
    import UIKit

    /// The navigation controller of a new stack. Its back button asks whether the top screen may leave.
    final class DefaultNavigationController: UINavigationController, UINavigationBarDelegate {
        weak var host: UIKitHost?

        func navigationBar(_ navigationBar: UINavigationBar, shouldPop item: UINavigationItem) -> Bool {
            // When code pops, the controller has left before its item does, and the bar must follow.
            guard let top = topViewController, top.navigationItem === item, let host else { return true }
            // From iOS 26 a tap can come in the middle of any transition, so only a step's own pop goes unasked.
            return host.leaving.contains(top) || host.allowsTap(removing: host.registry.ids(of: [top]))
        }
    }
#endif
