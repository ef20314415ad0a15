#if os(iOS) || SWITCHYARD_STAND_INS
    import Switchyard
    import SwitchyardHosting
    import UIKit

    /// Gives a presented controller its style, `canLeave` for pulling it down, and custom transitions.
    @MainActor
    final class ModalDelegates {
        private(set) weak var controller: UIViewController?
        private weak var host: UIKitHost?
        private weak var originalTransitioning: (any UIViewControllerTransitioningDelegate)?
        /// The style that `setStyle` has replaced. It is put back, since a kept controller may be shown again.
        private var originalStyle: UIModalPresentationStyle?
        private var animators: ModalAnimators?

        private lazy var dismissal: DelegateSlot<DismissalProxy> = DelegateSlot { [weak self] in
            DismissalProxy(self?.host?.connection) { [weak self] in self?.screenIDs ?? [] }
        }
        private lazy var swipe: EdgeSwipe = EdgeSwipe(
            mayBegin: { [weak self] in self?.allowsSwipe ?? false },
            begin: { [weak self] in self?.controller?.presentingViewController?.dismiss(animated: true, completion: nil)
            })

        init(_ controller: UIViewController, host: UIKitHost) {
            self.controller = controller
            self.host = host
            originalTransitioning = controller.transitioningDelegate
        }

        func prepareToPresent(in style: Options.PresentationStyle, with named: ScreenTransition?) {
            let transition = style.kind == .pushLike ? ScreenTransition.pushLike(overriddenBy: named) : named
            if let transition { use(transition) }
            if transition?.container != nil {
                setStyle(.custom)
            } else if let own = style.modalStyle {
                setStyle(own)
            } else if transition?.show != nil || transition?.swipe != nil {
                // An animator moves a whole view, and would fight with a sheet's frame and gesture.
                setStyle(.fullScreen)
            }
        }

        /// Called before a step that names a transition dismisses the controller.
        func prepareToDismiss(with transition: ScreenTransition) {
            if transition.hide != nil { use(transition) }
        }

        /// Called whenever no transition is under way and the controller is presented.
        func update() {
            swipe.attach(to: animators?.transition.swipe == nil ? nil : controller?.viewIfLoaded)
            dismissal.install(on: controller?.presentationController)
        }

        func remove() {
            swipe.attach(to: nil)
            dismissal.remove()
            if let animators, controller?.transitioningDelegate === animators {
                controller?.transitioningDelegate = originalTransitioning
            }
            if let originalStyle { controller?.modalPresentationStyle = originalStyle }
        }

        private var screenIDs: [ScreenID] {
            controller.flatMap { host?.registry.ids(of: Hierarchy.Layer($0).screens) } ?? []
        }

        /// Inside the layer, the same swipe first goes back through the visible stack.
        private var allowsSwipe: Bool {
            guard let controller, let host, host.tracker.isSettled, !controller.isModalInPresentation else {
                return false
            }
            let layer = Hierarchy.Layer(controller)
            return layer.stacks[layer.selection].screens.count <= 1 && host.canLeave(screenIDs)
        }

        private func setStyle(_ style: UIModalPresentationStyle) {
            originalStyle = originalStyle ?? controller?.modalPresentationStyle
            controller?.modalPresentationStyle = style
        }

        private func use(_ transition: ScreenTransition) {
            animators = ModalAnimators(transition, swipe: swipe)
            controller?.transitioningDelegate = animators
        }
    }

    /// A `ScreenTransition` in the form in which a presentation asks for it.
    @MainActor
    private final class ModalAnimators: NSObject, UIViewControllerTransitioningDelegate {
        let transition: ScreenTransition
        private let swipe: EdgeSwipe

        init(_ transition: ScreenTransition, swipe: EdgeSwipe) {
            self.transition = transition
            self.swipe = swipe
        }

        func animationController(
            forPresented presented: UIViewController, presenting: UIViewController, source: UIViewController
        ) -> AnimationProxy.Animator? {
            transition.show?()
        }

        func animationController(forDismissed dismissed: UIViewController) -> AnimationProxy.Animator? {
            (swipe.interaction == nil ? transition.hide : transition.swipe)?()
        }

        func interactionControllerForDismissal(using animator: AnimationProxy.Animator) -> AnimationProxy.Driver? {
            swipe.interaction
        }

        func presentationController(
            forPresented presented: UIViewController, presenting: UIViewController?, source: UIViewController
        ) -> UIPresentationController? {
            transition.container?(presented, presenting)
        }
    }
#endif
