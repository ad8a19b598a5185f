//! Backpropagation through each of the networks. A gradient has the shape of its network, and points uphill.

use container_computer::clues::Clue;
use container_computer::features::{PolicyInput, ValueInput};
use container_computer::layer::{Block, LANES, Layer, NonZeroInputs, add, dot, softmax};
use container_computer::menu::{Head, Offer};
use container_computer::model::reader::{CLUE_WEIGHT, Evidence};
use container_computer::model::{Policy, Reader, Value, policy, value};
use strum::{EnumCount, VariantArray};

const ZERO: Block = [0.0; LANES];

/// Adds one sample to a layer's gradient.
#[inline(never)]
fn learn(gradient: &mut Layer, input: &[f32], slope: &[Block]) {
    let mut non_zero = NonZeroInputs::default();
    let non_zero = non_zero.of(input);
    for (rows, &slope) in gradient.rows.chunks_exact_mut(input.len() + 1).zip(slope) {
        for &index in non_zero {
            add(std::slice::from_mut(&mut rows[usize::from(index)].0), input[usize::from(index)], &[slope]);
        }
        add(std::slice::from_mut(&mut rows[input.len()].0), 1.0, &[slope]);
    }
}

/// A network with each layer turned round, to carry slopes from its outputs to its whole blocks of inputs.
pub struct Backward(Vec<Layer>);

impl Backward {
    pub fn of(net: &[Layer]) -> Backward {
        let turn = |layer: &Layer| {
            let rows = layer.inputs + 1;
            let outputs = LANES * layer.rows.len() / (layer.inputs + 1);
            let mut turned = Layer::zero(outputs, layer.inputs / LANES);
            for (block, turned) in turned.rows.chunks_exact_mut(outputs + 1).enumerate() {
                for (output, row) in turned[..outputs].iter_mut().enumerate() {
                    row.0 = std::array::from_fn(|lane| {
                        layer.rows[output / LANES * rows + block * LANES + lane].0[output % LANES]
                    });
                }
            }
            turned
        };
        Backward(net.iter().map(turn).collect())
    }

    /// Adds the slope of a layer's first inputs, which came from a ReLU, to `before`.
    #[inline]
    fn pass(&self, layer: usize, input: &[f32], slope: &[Block], before: &mut [f32]) {
        let mut passed = [ZERO; 8];
        let slope = slope.as_flattened();
        self.0[layer].apply_to(slope, NonZeroInputs::default().of(slope), &mut passed[..before.len() / LANES]);
        for ((before, &input), &passed) in before.iter_mut().zip(input).zip(passed.as_flattened()) {
            *before += if input > 0.0 { passed } else { 0.0 };
        }
    }
}

/// The slope before a ReLU, of a score that weighs its outputs.
#[inline]
fn through_relu(hidden: &Block, weights: &Block, slope: f32) -> Block {
    std::array::from_fn(|lane| if hidden[lane] > 0.0 { slope * weights[lane] } else { 0.0 })
}

/// The slope of one seat's outputs, from those of their mean and their greatest.
#[inline]
fn unpool<const BLOCKS: usize>(seat: &[Block; BLOCKS], count: usize, pooled: &[f32], slope: &[f32]) -> [Block; BLOCKS] {
    let mut result = [ZERO; BLOCKS];
    let width = BLOCKS * LANES;
    let of_mean = &slope[..width];
    let of_greatest = &slope[width..2 * width];
    let greatest = &pooled[width..2 * width];
    for (at, (result, &output)) in result.as_flattened_mut().iter_mut().zip(seat.as_flattened()).enumerate() {
        let sum = of_mean[at] / count as f32 + if output == greatest[at] { of_greatest[at] } else { 0.0 };
        *result = if output > 0.0 { sum } else { 0.0 };
    }
    result
}

/// `slopes` are those of the offers' scores.
pub fn policy(
    (net, back): (&Policy, &Backward),
    gradient: &mut Policy,
    policy_input: &PolicyInput,
    activations: &mut policy::Activations,
    offers: &[Offer],
    slopes: &[f32],
) {
    let mut heads = [None; Head::COUNT];
    for (offer, &slope) in offers.iter().zip(slopes).filter(|(_, slope)| slope.abs() > 1e-3) {
        let [_, option] = Policy::layers_of(offer.head);
        let hidden = net.hidden(activations, offer);
        let before = through_relu(&hidden, net.0[option].biases(), slope);
        let rows = &mut gradient.0[option].rows;
        let count = offer.head.features();
        for (row, &feature) in rows.iter_mut().zip(&offer.features[..count]) {
            add(std::slice::from_mut(&mut row.0), feature, &[before]);
        }
        add(std::slice::from_mut(&mut rows[count].0), slope, &[hidden]);
        add(heads[offer.head as usize].get_or_insert([ZERO]), 1.0, &[before]);
    }
    if heads.iter().all(Option::is_none) {
        return;
    }
    let summary = activations.summary.as_flattened();
    let mut of_summary = [ZERO; policy::SUMMARY_WIDTH];
    for (&head, slope) in Head::VARIANTS.iter().zip(&heads) {
        let ([layer, _], Some(slope)) = (Policy::layers_of(head), slope) else { continue };
        learn(&mut gradient.0[layer], summary, slope);
        back.pass(layer, summary, slope, of_summary.as_flattened_mut());
    }
    let mut of_pooled = [0.0; policy::POOLED];
    learn(&mut gradient.0[Policy::SUMMARY], &activations.pooled, &of_summary);
    back.pass(Policy::SUMMARY, &activations.pooled, &of_summary, &mut of_pooled);
    let own = LANES * policy::OWN_WIDTH;
    learn(&mut gradient.0[Policy::OWN], &policy_input.own, of_pooled[..own].as_chunks().0);
    for (input, output) in policy_input.rivals.iter().zip(&activations.rivals) {
        let slope = unpool(output, policy_input.rivals.len(), &activations.pooled[own..], &of_pooled[own..]);
        learn(&mut gradient.0[Policy::RIVAL], input, &slope);
    }
}

/// `slopes` are those of each seat's outputs.
pub fn value(
    back: &Backward,
    gradient: &mut Value,
    value_input: &ValueInput,
    activations: &value::Activations,
    slopes: &[Block],
) {
    let mut of_shared = [ZERO; value::WIDTH];
    let mut of_alone = [[ZERO; value::WIDTH]; 5];
    for (seat, slope) in slopes.iter().enumerate() {
        let compared = activations.compared[seat].as_flattened();
        let alone = activations.alone[seat].as_flattened();
        let mut of_compared = [ZERO; value::WIDTH];
        learn(&mut gradient.0[Value::OUTPUT], compared, &[*slope]);
        back.pass(Value::OUTPUT, compared, &[*slope], of_compared.as_flattened_mut());
        learn(&mut gradient.0[Value::FROM_SEAT], alone, &of_compared);
        back.pass(Value::FROM_SEAT, alone, &of_compared, of_alone[seat].as_flattened_mut());
        add(&mut of_shared, 1.0, &of_compared);
    }
    let summary = activations.summary.as_flattened();
    let mut of_summary = [ZERO; value::WIDTH];
    learn(&mut gradient.0[Value::FROM_SUMMARY], summary, &of_shared);
    back.pass(Value::FROM_SUMMARY, summary, &of_shared, of_summary.as_flattened_mut());
    let mut of_pooled = [0.0; 2 * LANES * value::WIDTH];
    learn(&mut gradient.0[Value::SUMMARY], &activations.pooled, &of_summary);
    back.pass(Value::SUMMARY, &activations.pooled, &of_summary, &mut of_pooled);
    for (seat, input) in value_input.seats.iter().enumerate() {
        add(&mut of_alone[seat], 1.0, &unpool(&activations.alone[seat], slopes.len(), &activations.pooled, &of_pooled));
        learn(&mut gradient.0[Value::SEAT], input, &of_alone[seat]);
    }
}

/// Toward the true card of the player who gave these clues. Returns the odds that the card was given.
pub fn reader(net: &Reader, gradient: &mut Reader, clues: &[&Clue], card: usize) -> f32 {
    let mut evidence = Evidence::default();
    clues.iter().for_each(|clue| net.note(&mut evidence, clue));
    let mut odds = net.scores(&evidence);
    softmax(&mut odds);
    let judge = &net.0[Reader::JUDGE];
    let mut of_evidence = Evidence::default();
    for (guess, (input, hidden)) in net.judge(&evidence).iter().enumerate() {
        let slope = f32::from(guess == card) - odds[guess];
        learn(&mut gradient.0[Reader::OUTPUT], &[], &[hidden.map(|unit| slope * unit)]);
        let before = through_relu(hidden, net.0[Reader::OUTPUT].biases(), slope);
        learn(&mut gradient.0[Reader::JUDGE], input, &[before]);
        for lane in 0..LANES {
            let [of_apart, of_mean] = [lane, LANES + lane].map(|input| dot(&judge.rows[input].0, &before));
            of_evidence[guess][lane] += of_apart;
            of_evidence.iter_mut().for_each(|sums| sums[lane] += (of_mean - of_apart) / 5.0);
        }
    }
    for clue in clues {
        for ((features, hidden), slope) in clue.by_card.iter().zip(net.hidden(clue)).zip(&of_evidence) {
            learn(&mut gradient.0[clue.source as usize], features, &[through_relu(&hidden, slope, CLUE_WEIGHT)]);
        }
    }
    odds[card]
}
