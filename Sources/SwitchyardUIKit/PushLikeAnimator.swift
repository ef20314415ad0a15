#if os(iOS) || SWITCHYARD_STAND_INS
    import UIKit

    extension ScreenTransition {
        /// The transition of the style `pushLike`, with whichever parts the request's own transition has.
        static func pushLike(overriddenBy named: ScreenTransition?) -> ScreenTransition {
            let slideIn: MakeAnimator = { PushLikeAnimator(isPresenting: true) }
            let slideOut: MakeAnimator = { PushLikeAnimator(isPresenting: false) }
            return ScreenTransition(
                show: named?.show ?? slideIn, hide: named?.hide ?? slideOut, swipe: named?.swipe ?? slideOut,
                container: named?.container)
        }
    }

    /// Slides a presented layer in from the trailing edge, or out to it, while the one beneath moves a little.
    @MainActor
    private final class PushLikeAnimator: NSObject, UIViewControllerAnimatedTransitioning {
        private static let duration: Double = 0.35
        /// How far the lower layer moves, as a part of the width.
        private static let parallax: CGFloat = 0.3

        private let isPresenting: Bool

        init(isPresenting: Bool) {
            self.isPresenting = isPresenting
        }

        func transitionDuration(using context: (any UIViewControllerContextTransitioning)?) -> Double {
            Self.duration
        }

        func animateTransition(using context: any UIViewControllerContextTransitioning) {
            let container = context.containerView
            let from = context.view(forKey: .from)
            let to = context.view(forKey: .to)
            if let to, let controller = context.viewController(forKey: .to) {
                to.frame = context.finalFrame(for: controller)
                if isPresenting { container.addSubview(to) } else { container.insertSubview(to, at: 0) }
            }
            let isMirrored = container.effectiveUserInterfaceLayoutDirection == .rightToLeft
            let width = container.bounds.width * (isMirrored ? -1 : 1)
            let outside = CGAffineTransform(translationX: width, y: 0)
            let beneath = CGAffineTransform(translationX: -width * Self.parallax, y: 0)
            to?.transform = isPresenting ? outside : beneath
            // Only a linear curve keeps the layer under the finger.
            let curve: UIView.AnimationOptions = context.isInteractive ? .curveLinear : .curveEaseOut
            UIView.animate(withDuration: Self.duration, delay: 0, options: curve) {
                to?.transform = .identity
                from?.transform = self.isPresenting ? beneath : outside
            } completion: { _ in
                to?.transform = .identity
                from?.transform = .identity
                context.completeTransition(!context.transitionWasCancelled)
            }
        }
    }
#endif
