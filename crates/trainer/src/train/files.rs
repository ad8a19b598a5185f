//! What a run leaves in its folder: a checkpoint to resume from, the learning curves, and the weights.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use container_computer::model::Model;

use super::{Settings, Trainer};

const CHECKPOINT: &str = "checkpoint.bin";
const CURVES: &str = "curves.csv";
pub const WEIGHTS: &str = "weights.bin";

impl Trainer {
    /// The run that the folder holds, or else a new one.
    pub fn open(settings: Settings, folder: &Path) -> Result<Trainer> {
        let path = folder.join(CHECKPOINT);
        if !path.exists() {
            return Ok(Trainer::new(settings));
        }
        let trainer: Trainer = postcard::from_bytes(&std::fs::read(&path)?)
            .with_context(|| format!("{} is no checkpoint of this trainer; delete it to start anew", path.display()))?;
        ensure!(trainer.settings == settings, "{} was made with other settings; name another folder", path.display());
        Ok(trainer)
    }

    /// Each file is replaced whole, so a run can be stopped at any moment.
    pub fn save(&self, folder: &Path) -> Result<()> {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let files = [
            (WEIGHTS, to_bytes(&self.model)),
            (CURVES, self.curves.to_csv().into()),
            (CHECKPOINT, postcard::to_stdvec(self)?),
        ];
        for (name, bytes) in files {
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            file.write_all(&bytes)?;
            file.persist(folder.join(name))?;
        }
        Ok(())
    }
}

/// The file that [`Model::from_bytes`] reads.
fn to_bytes(model: &Model) -> Vec<u8> {
    let mut bytes = Vec::new();
    for layer in model.clone().layers() {
        let weights = layer.rows.iter().flat_map(|row| row.0);
        let scale =
            weights.clone().fold(f32::MIN_POSITIVE, |most, weight| most.max(weight.abs())) / f32::from(i16::MAX);
        bytes.extend(scale.to_le_bytes());
        bytes.extend(weights.flat_map(|weight| ((weight / scale).round() as i16).to_le_bytes()));
    }
    bytes
}
