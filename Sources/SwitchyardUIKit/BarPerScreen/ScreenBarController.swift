#if os(iOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import SwitchyardHosting
    import UIKit

    /// The navigation controller of one screen. It has the screen's bar, and passes pushes and pops to the whole stack.
    final class ScreenBarController: UINavigationController, UINavigationBarDelegate {
        var screen: UIViewController?
        /// An empty controller beneath the screen, for which UIKit shows its own back button.
        private let placeholder: UIViewController = UIViewController()
        private var hasBackButton: Bool?
        private var isArranging: Bool = false

        /// Nil while this controller arranges its own children, in case UIKit calls the overrides for that.
        private var stack: UINavigationController? {
            isArranging ? nil : parent?.parent as? BarPerScreenController
        }

        /// Shows the screen with a back button that is named after another screen, or with nil without one.
        func showBackButton(to previous: UIViewController?) {
            placeholder.navigationItem.title = previous?.navigationItem.title ?? previous?.title
            placeholder.navigationItem.backButtonTitle = previous?.navigationItem.backButtonTitle
            placeholder.navigationItem.backBarButtonItem = previous?.navigationItem.backBarButtonItem
            guard let screen, hasBackButton != (previous != nil) else { return }
            hasBackButton = previous != nil
            isArranging = true
            super.setViewControllers(previous == nil ? [screen] : [placeholder, screen], animated: false)
            isArranging = false
        }

        /// This controller's own swipes would uncover the placeholder. They are taken off the view rather than
        /// disabled, so that a screen can go on using `isEnabled` to turn the back swipe off and on.
        override func viewDidLoad() {
            super.viewDidLoad()
            for case let swipe? in [interactivePopGestureRecognizer, contentPopRecognizer] {
                swipe.view?.removeGestureRecognizer(swipe)
            }
        }

        /// The bar keeps its items, since it leaves together with the screen.
        func navigationBar(_ navigationBar: UINavigationBar, shouldPop item: UINavigationItem) -> Bool {
            guard item === screen?.navigationItem else { return true }
            goBackIfAllowed()
            return false
        }

        private func goBackIfAllowed() {
            guard let stack, let screen, stack.topViewController === parent, stack.transitionCoordinator == nil else {
                return
            }
            if let (entry, connection) = try? LiveHosts.screen(of: screen), !connection.canLeave([entry.id]) {
                connection.didRefuseToRemove([entry.id])
            } else {
                _ = stack.popViewController(animated: true)
            }
        }

        // MARK: Passed to the whole stack

        override var viewControllers: [UIViewController] {
            get { stack?.screenControllers ?? super.viewControllers }
            set { setViewControllers(newValue, animated: false) }
        }

        override func setViewControllers(_ viewControllers: [UIViewController], animated: Bool) {
            guard let stack else { return super.setViewControllers(viewControllers, animated: animated) }
            stack.setViewControllers(viewControllers, animated: animated)
        }

        override func pushViewController(_ viewController: UIViewController, animated: Bool) {
            guard let stack else { return super.pushViewController(viewController, animated: animated) }
            stack.pushViewController(viewController, animated: animated)
        }

        override func popViewController(animated: Bool) -> UIViewController? {
            stack?.popViewController(animated: animated)?.unwrapped
        }

        override func popToRootViewController(animated: Bool) -> [UIViewController]? {
            stack?.popToRootViewController(animated: animated)?.map { $0.unwrapped }
        }

        override func popToViewController(_ viewController: UIViewController, animated: Bool) -> [UIViewController]? {
            // Only the back button's menu knows the placeholder.
            guard viewController !== placeholder else {
                goBackIfAllowed()
                return nil
            }
            return stack?.popToViewController(viewController, animated: animated)?.map { $0.unwrapped }
        }
    }
#endif
