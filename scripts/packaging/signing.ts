// How the installers are signed, by what the environment holds. docs/packaging.md lists the variables.
import type { MacConfiguration, WindowsConfiguration } from 'electron-builder';

type Environment = Readonly<Record<string, string | undefined>>;

/** electron-builder reads the certificate and Apple's credentials from the environment itself. */
export function macSigning(env: Environment): MacConfiguration {
  if (env.CSC_LINK) return { forceCodeSigning: true, hardenedRuntime: true, notarize: true };
  // Signed ad hoc. With no signature at all, macOS calls a download damaged and offers no way to open it.
  return { identity: '-', hardenedRuntime: false, notarize: false };
}

export function windowsSigning(env: Environment): WindowsConfiguration {
  if (!env.AZURE_CLIENT_SECRET) return { forceCodeSigning: Boolean(env.WIN_CSC_LINK) };
  const required = (name: string): string => {
    const value = env[name];
    if (!value) throw new Error(`Signing with Azure needs ${name}.`);
    return value;
  };
  return {
    forceCodeSigning: true,
    azureSignOptions: {
      endpoint: required('AZURE_SIGNING_ENDPOINT'),
      codeSigningAccountName: required('AZURE_SIGNING_ACCOUNT'),
      certificateProfileName: required('AZURE_SIGNING_PROFILE'),
      publisherName: required('AZURE_SIGNING_PUBLISHER'),
    },
  };
}
