#if os(iOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import UIKit

    // Only an open class can have subclasses in another module, so the proxies of both hosts are all in this one.

    /// Adds one condition to a gesture that belongs to UIKit.
    package final class GestureProxy: Forwarder, DelegateProxy, UIGestureRecognizerDelegate {
        package typealias Holder = UIGestureRecognizer
        package weak var original: (any UIGestureRecognizerDelegate)?
        private let mayBegin: @MainActor () -> Bool

        package init(mayBegin: @escaping @MainActor () -> Bool) {
            self.mayBegin = mayBegin
        }

        package func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
            (original?.gestureRecognizerShouldBegin?(gestureRecognizer) ?? true) && mayBegin()
        }
    }

    /// Adds one condition to a tap on the selected tab, for which UIKit pops the tab's stack to its first screen.
    package final class TabProxy: Forwarder, DelegateProxy, UITabBarControllerDelegate {
        package typealias Holder = UITabBarController
        package weak var original: (any UITabBarControllerDelegate)?
        private let mayPop: @MainActor (UINavigationController) -> Bool

        package init(mayPop: @escaping @MainActor (UINavigationController) -> Bool) {
            self.mayPop = mayPop
        }

        /// The app's delegate comes first, so that the user is not asked about a pop that it has turned off.
        package func tabBarController(_ tabs: UITabBarController, shouldSelect tab: UIViewController) -> Bool {
            guard original?.tabBarController?(tabs, shouldSelect: tab) ?? true else { return false }
            guard tab === tabs.selectedViewController, let stack = tab as? UINavigationController else { return true }
            return mayPop(stack)
        }
    }

    /// Keeps a layer up against a pull-down and a tap outside a popover, while one of its screens may not leave.
    package final class DismissalProxy: Forwarder, DelegateProxy, UIAdaptivePresentationControllerDelegate {
        package typealias Holder = UIPresentationController
        package weak var original: (any UIAdaptivePresentationControllerDelegate)?
        private let connection: HostConnection?
        private let screens: @MainActor () -> [ScreenID]

        package init(_ connection: HostConnection?, screens: @escaping @MainActor () -> [ScreenID]) {
            self.connection = connection
            self.screens = screens
        }

        package func presentationControllerShouldDismiss(_ presentation: UIPresentationController) -> Bool {
            guard connection?.canLeave(screens()) == false else {
                return original?.presentationControllerShouldDismiss?(presentation) ?? true
            }
            // A tap outside a popover may not be reported as an attempt afterwards.
            if presentation is UIPopoverPresentationController { connection?.didRefuseToRemove(screens()) }
            return false
        }

        // These come during a gesture and are passed on by hand, so that a delegate that has just gone does no harm.

        package func presentationControllerWillDismiss(_ presentation: UIPresentationController) {
            original?.presentationControllerWillDismiss?(presentation)
        }

        package func presentationControllerDidDismiss(_ presentation: UIPresentationController) {
            original?.presentationControllerDidDismiss?(presentation)
        }

        package func presentationControllerDidAttemptToDismiss(_ presentation: UIPresentationController) {
            original?.presentationControllerDidAttemptToDismiss?(presentation)
            connection?.didRefuseToRemove(screens())
        }
    }

    /// Puts custom transitions in front of those of a navigation controller's delegate.
    package final class AnimationProxy: Forwarder, DelegateProxy, UINavigationControllerDelegate {
        package typealias Holder = UINavigationController
        package typealias Animator = any UIViewControllerAnimatedTransitioning
        package typealias Driver = any UIViewControllerInteractiveTransitioning
        /// Gives the animator for a push or a pop from a controller, and the gesture that drives it, if one does.
        package typealias Make = @MainActor (UINavigationController.Operation, UIViewController) -> (Animator?, Driver?)

        package weak var original: (any UINavigationControllerDelegate)?
        private let make: Make
        private weak var animator: Animator?
        private weak var driver: Driver?

        package init(_ make: @escaping Make) {
            self.make = make
        }

        package func navigationController(
            _ stack: UINavigationController, animationControllerFor operation: UINavigationController.Operation,
            from: UIViewController, to: UIViewController
        ) -> Animator? {
            let (made, gesture) = make(operation, from)
            animator = made
            driver = gesture
            return made ?? original?.navigationController?(stack, animationControllerFor: operation, from: from, to: to)
        }

        package func navigationController(_ stack: UINavigationController, interactionControllerFor used: Animator)
            -> Driver?
        {
            used === animator ? driver : original?.navigationController?(stack, interactionControllerFor: used)
        }

        // These two come at any time and are passed on by hand, so that a delegate that has just gone does no harm.

        package func navigationController(_ stack: Holder, willShow screen: UIViewController, animated: Bool) {
            original?.navigationController?(stack, willShow: screen, animated: animated)
        }

        package func navigationController(_ stack: Holder, didShow screen: UIViewController, animated: Bool) {
            original?.navigationController?(stack, didShow: screen, animated: animated)
        }
    }
#endif
