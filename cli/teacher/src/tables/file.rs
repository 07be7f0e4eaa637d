//! Tables on disk: a line that names the rules, then the memory as it is. They are for this machine alone.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bytemuck::{cast_slice, cast_slice_mut};
use thinnai_core::engines::hunt::Hunt;

use super::Tables;

fn heading(rules: &Hunt) -> String {
    let (points, options) = (rules.lattice.points().len(), rules.options);
    format!("thinnai tables: {points:2} points, {:2} goats, {:2} captures\n", options.goats, options.captures)
}

impl Tables {
    pub fn write(&self, file: &mut impl Write) -> Result<()> {
        file.write_all(heading(&self.rules).as_bytes())?;
        file.write_all(cast_slice(&self.longest_wins))?;
        Ok(self.tables.iter().flatten().try_for_each(|plane| file.write_all(cast_slice(plane)))?)
    }

    pub fn read(rules: &Hunt, path: &Path) -> Result<Tables> {
        let name = path.display();
        let mut file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        let (expected, mut found) = (heading(rules), Vec::new());
        Read::take(&mut file, expected.len() as u64).read_to_end(&mut found)?;
        ensure!(found == expected.as_bytes(), "{name} does not hold the tables of these rules");
        let mut tables = Tables::blank(rules)?;
        let planes = tables.tables.iter_mut().flatten().map(|plane| cast_slice_mut(plane));
        std::iter::once(cast_slice_mut(&mut tables.longest_wins))
            .chain(planes)
            .try_for_each(|part| file.read_exact(part))
            .with_context(|| format!("{name} is cut short: solve again"))?;
        Ok(tables)
    }
}
