// For PDFs that are locked against editing. See py/dramatics/browser/pdf.py.
import { cbc } from "@noble/ciphers/aes.js";

const unpadded = (key, iv) => cbc(key, iv, { disablePadding: true });

export const encrypt = (key, iv, data) => unpadded(key, iv).encrypt(data);
export const decrypt = (key, iv, data) => unpadded(key, iv).decrypt(data);
